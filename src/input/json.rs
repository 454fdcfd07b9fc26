use std::fmt;
use std::str::FromStr;

use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Error;

/// 1 MB.
pub const MAX_DOCUMENT_BYTES: usize = 1 << 20;

/// A JSON value. Unlike `serde_json::Value` it keeps the order of fields, and repeated ones.
#[derive(Clone, Debug, PartialEq)]
pub enum Json {
    Null,
    Bool(bool),
    Number(f64),
    Text(String),
    List(Vec<Json>),
    Object(Vec<(String, Json)>),
}

impl FromStr for Json {
    type Err = Error;

    fn from_str(text: &str) -> Result<Json, Error> {
        if text.len() > MAX_DOCUMENT_BYTES {
            return Err(Error::new("the document is over the limit of 1 MB; remove what the battle does not need"));
        }
        let text = text.trim_start_matches('\u{feff}');
        if text.trim().is_empty() {
            return Err(Error::new("the document is empty; it should be JSON that starts with {"));
        }
        serde_json::from_str(text)
            .map_err(|error| Error::new(format!("not valid JSON: {error}; {}", mend(text, &error))))
    }
}

/// Names the usual slips of hand-typed JSON, by the character at which the parser stopped.
fn mend(text: &str, error: &serde_json::Error) -> &'static str {
    let line = text.split('\n').nth(error.line().saturating_sub(1)).unwrap_or_default();
    let stopped_at = line.char_indices().take_while(|&(offset, _)| offset < error.column()).last();
    match stopped_at.map(|(_, character)| character) {
        _ if error.is_eof() => "it is cut off, or a closing bracket or quote is missing",
        Some('/' | '#') => "remove the comment, as JSON has none",
        Some('\'' | '“' | '”' | '‘' | '’') => "use straight double quotes (\")",
        Some('\u{a0}' | '\u{200b}' | '\u{feff}') => "remove the invisible character there, or type a plain space",
        _ => "check the commas, quotes and brackets there",
    }
}

impl<'de> Deserialize<'de> for Json {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Json, D::Error> {
        deserializer.deserialize_any(JsonVisitor)
    }
}

struct JsonVisitor;

impl<'de> Visitor<'de> for JsonVisitor {
    type Value = Json;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Json, E> {
        Ok(Json::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Json, E> {
        Ok(Json::Bool(value))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Json, E> {
        Ok(Json::Number(value as f64))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Json, E> {
        Ok(Json::Number(value as f64))
    }

    fn visit_f64<E>(self, value: f64) -> Result<Json, E> {
        Ok(Json::Number(value))
    }

    fn visit_str<E>(self, value: &str) -> Result<Json, E> {
        Ok(Json::Text(value.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut seq: A) -> Result<Json, A::Error> {
        std::iter::from_fn(|| seq.next_element().transpose()).collect::<Result<_, _>>().map(Json::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Json, A::Error> {
        let mut fields = Vec::new();
        // Keys are read as values: asking for a `String` would link serde's float printing, for its errors.
        while let Some((Json::Text(name), value)) = map.next_entry()? {
            fields.push((name, value));
        }
        Ok(Json::Object(fields))
    }
}

/// Valid documents hold whole numbers only, so any other is written as `null`.
impl Serialize for Json {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Json::Number(number) if *number as u64 as f64 == *number => serializer.serialize_u64(*number as u64),
            Json::Null | Json::Number(_) => serializer.serialize_unit(),
            Json::Bool(value) => serializer.serialize_bool(*value),
            Json::Text(text) => serializer.serialize_str(text),
            Json::List(entries) => serializer.collect_seq(entries),
            Json::Object(fields) => serializer.collect_map(fields.iter().map(|(name, value)| (name, value))),
        }
    }
}
