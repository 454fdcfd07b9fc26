use serde::{Serialize, Serializer};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Duration {
    Turns(u32),
    Permanent,
}

impl Serialize for Duration {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Duration::Turns(turns) => serializer.serialize_u32(turns),
            Duration::Permanent => serializer.serialize_str("permanent"),
        }
    }
}

/// Something carried in a backpack. It has no effect in battle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Item {
    pub name: String,
    pub purpose: String,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number | \"permanent\""))]
    pub duration: Duration,
}

impl Item {
    pub fn new(name: &str, purpose: &str, duration: Duration) -> Item {
        Item { name: name.to_owned(), purpose: purpose.to_owned(), duration }
    }
}
