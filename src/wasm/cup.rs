use wasm_bindgen::prelude::*;

use super::bridge::{Answer, document, to_js};
use crate::cup::{Choices, Cup};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "export interface CupChoices { version?: 1; seed: number; draft?: number[]; picks?: number[] }";

/// A cup after these choices: `draft` holds indices into the offer, and `picks` into each round's picks, or -1.
#[wasm_bindgen(unchecked_return_type = "CupState")]
pub fn cup(#[wasm_bindgen(unchecked_param_type = "CupChoices | string")] choices: &JsValue) -> Answer {
    to_js(&Cup::new(&Choices::read(&document(choices)?)?)?)
}
