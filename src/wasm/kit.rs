use wasm_bindgen::prelude::*;

use super::bridge::{Answer, scenario, to_js, value};
use crate::kit::{self, Driver, Rules};

/// The files of one assignment's test kit, or of both in a folder each.
#[wasm_bindgen(js_name = kitFiles, unchecked_return_type = "KitFile[]")]
pub fn kit_files(
    #[wasm_bindgen(unchecked_optional_param_type = "\"armies\" | \"codemon\"")] rules: &JsValue,
) -> Answer {
    let rules = if rules.is_undefined() { None } else { Some(Rules::read(&value(rules)?)?) };
    to_js(&kit::files(rules)?)
}

/// The C++ program that plays a scenario with a student's classes. Throws where there can be none.
#[wasm_bindgen(unchecked_return_type = "Driver")]
pub fn driver(#[wasm_bindgen(unchecked_param_type = "Scenario | string")] input: &JsValue) -> Answer {
    to_js(&Driver::new(scenario(input)?)?)
}
