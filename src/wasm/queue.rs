use wasm_bindgen::prelude::*;

use super::bridge::Answer;
use crate::codemon;

/// First in, first out, for at most 100 values of any type.
#[wasm_bindgen]
#[derive(Default)]
pub struct Queue(codemon::Queue<JsValue>);

#[wasm_bindgen]
impl Queue {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Queue {
        Queue::default()
    }

    #[wasm_bindgen(js_name = pushBack)]
    pub fn push_back(&mut self, value: JsValue) -> Answer<()> {
        Ok(self.0.push_back(value)?)
    }

    #[wasm_bindgen(js_name = popFront)]
    pub fn pop_front(&mut self) -> Answer {
        Ok(self.0.pop_front()?)
    }

    pub fn peek(&self) -> Answer {
        Ok(self.0.peek()?.clone())
    }

    #[wasm_bindgen(getter)]
    pub fn length(&self) -> usize {
        self.0.len()
    }
}
