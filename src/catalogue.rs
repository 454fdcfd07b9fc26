//! The game's own creatures and items.

use serde::Serialize;

use crate::codemon::{Codemon, Item, SkillBook};
use crate::input::Json;

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Catalogue {
    pub codemon: Vec<Codemon>,
    pub items: Vec<Item>,
}

/// `catalogue.json`, which a test holds to be valid.
pub fn catalogue() -> Catalogue {
    let read = |json: Json| {
        let (fields, mut book) = (json.object(&["codemon", "items"])?, SkillBook::default());
        Ok(Catalogue {
            codemon: fields.required("codemon", |list| list.list(usize::MAX, |one| Codemon::read(one, &mut book)))?,
            items: fields.required("items", |list| list.list(usize::MAX, Item::read))?,
        })
    };
    include_str!("catalogue.json").parse().and_then(read).unwrap_or_default()
}
