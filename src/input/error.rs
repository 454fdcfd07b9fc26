use std::fmt;

use crate::armies::ArmyError;
use crate::codemon::{QueueError, Refusal};

/// Bad input. It displays as `sides[1].soldiers[3].class: "knight" is not a class; use …`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Placed>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Placed {
    place: String,
    message: String,
}

impl Error {
    pub fn new(message: impl Into<String>) -> Error {
        Error(Box::new(Placed { place: String::new(), message: message.into() }))
    }

    /// Where in the document the fault is; empty for the document as a whole.
    pub fn place(&self) -> &str {
        &self.0.place
    }

    /// Puts the error inside a field.
    pub fn at(mut self, field: &str) -> Error {
        let dot = if self.0.place.is_empty() || self.0.place.starts_with('[') { "" } else { "." };
        self.0.place = [field, dot, &self.0.place].concat();
        self
    }

    /// Puts the error inside an entry of a list.
    pub fn at_index(self, index: usize) -> Error {
        self.at(&format!("[{index}]"))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Placed { place, message } = &*self.0;
        if place.is_empty() { f.write_str(message) } else { write!(f, "{place}: {message}") }
    }
}

impl std::error::Error for Error {}

impl From<ArmyError> for Error {
    fn from(error: ArmyError) -> Error {
        Error::new(error.to_string())
    }
}

impl From<Refusal> for Error {
    fn from(error: Refusal) -> Error {
        Error::new(error.to_string())
    }
}

impl From<QueueError> for Error {
    fn from(error: QueueError) -> Error {
        Error::new(error.to_string())
    }
}
