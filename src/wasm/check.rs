use js_sys::JsString;
use wasm_bindgen::prelude::*;

use super::bridge::{Answer, scenario, to_js, value, work_for};
use crate::Error;
use crate::check::{CheckOptions, Checker};

/// Text is copied in by this many UTF-16 units at most: wasm memory never shrinks.
const COPIED_UNITS: u32 = 1 << 16;

#[wasm_bindgen]
pub struct CheckJob {
    checker: Checker,
    /// The first half of a character whose second half has not arrived.
    held: JsString,
}

#[wasm_bindgen]
impl CheckJob {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Scenario | string")] input: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "CheckOptions")] options: &JsValue,
    ) -> Answer<CheckJob> {
        Ok(CheckJob { checker: Checker::new(scenario(input)?, CheckOptions::read(&value(options)?)?), held: "".into() })
    }

    /// Takes more of the output, cut anywhere.
    pub fn push(&mut self, #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue) -> Answer<()> {
        let text: &JsString = text.dyn_ref().ok_or_else(|| Error::new("pass what the program printed, as text"))?;
        let mut start = 0;
        while start < text.length() && !self.checker.is_settled() {
            let chunk = self.held.concat(&text.slice(start, start + COPIED_UNITS));
            let length = chunk.length();
            let whole = length - u32::from((0xd800..0xdc00).contains(&(chunk.char_code_at(length - 1) as u32)));
            self.checker.push(&String::from(chunk.slice(0, whole)));
            self.held = chunk.slice(whole, length);
            start += COPIED_UNITS;
        }
        Ok(())
    }

    /// Whether more output can no longer change the verdict.
    #[wasm_bindgen(getter)]
    pub fn settled(&self) -> bool {
        self.checker.is_settled()
    }

    /// Says that there is no more output.
    pub fn end(&mut self) {
        self.checker.push(&String::from(&self.held));
        self.checker.end();
    }

    /// Ends the output and diagnoses it for about so long. Returns whether the verdict is ready.
    pub fn work(&mut self, milliseconds: f64) -> bool {
        self.end();
        work_for(&mut self.checker, milliseconds)
    }

    /// Does at once whatever `end` and `work` have not.
    #[wasm_bindgen(unchecked_return_type = "Verdict")]
    pub fn verdict(&mut self) -> Answer {
        self.end();
        to_js(self.checker.verdict())
    }
}
