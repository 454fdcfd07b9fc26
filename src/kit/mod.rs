//! The test kit: scenarios that between them expose every known misreading, a C++ driver and the expected
//! output for each, a script that runs them all, and a handout. The texts are in `files/`.

mod cases;
mod driver;

use serde::Serialize;

pub use self::driver::{Driver, driver_source};
use crate::Error;
use crate::input::Json;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    Armies,
    Codemon,
}

impl Rules {
    pub fn read(json: &Json) -> Result<Rules, Error> {
        json.keyword("a rule set", &["armies", "codemon"]).map(|index| [Rules::Armies, Rules::Codemon][index])
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct KitFile {
    /// Relative, with `/` between folders.
    pub path: String,
    pub text: String,
}

/// The files of one assignment's kit, or of both in a folder each.
pub fn files(only: Option<Rules>) -> Result<Vec<KitFile>, Error> {
    let mut files = Vec::new();
    for (rules, folder, cases, handout) in [
        (Rules::Armies, "armies/", cases::ARMIES, include_str!("files/armies.md")),
        (Rules::Codemon, "codemon/", cases::CODEMON, include_str!("files/codemon.md")),
    ] {
        let folder = match only {
            None => folder,
            Some(wanted) if wanted == rules => "",
            Some(_) => continue,
        };
        let mut add = |path: &[&str], text: &[&str]| {
            files.push(KitFile { path: [folder, &path.concat()].concat(), text: text.concat() });
        };
        add(&["README.md"], &[handout, include_str!("files/running.md")]);
        add(&["check.sh"], &[include_str!("files/check.sh")]);
        if rules == Rules::Codemon {
            add(&["portable_rand.h"], &[include_str!("files/portable_rand.h")]);
        }
        for (name, document, seed) in cases {
            let document = document.replace("SEED", seed);
            let scenario = document.parse()?;
            add(&["cases/", name, ".json"], &[&document]);
            add(&["cases/", name, ".cpp"], &[&driver_source(&scenario)?]);
            add(&["cases/", name, ".txt"], &[&scenario.transcript()?]);
        }
    }
    Ok(files)
}
