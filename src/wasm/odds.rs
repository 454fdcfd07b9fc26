use wasm_bindgen::prelude::*;

use super::bridge::{Answer, scenario, to_js, value, work_for};
use crate::odds::{OddsOptions, Sampler};

#[wasm_bindgen]
pub struct OddsJob(Sampler);

#[wasm_bindgen]
impl OddsJob {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Scenario | string")] input: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "OddsOptions")] options: &JsValue,
    ) -> Answer<OddsJob> {
        Sampler::new(&scenario(input)?, OddsOptions::read(&value(options)?)?).map(OddsJob)
    }

    /// Plays battles for about so long. Returns whether all are played.
    pub fn work(&mut self, milliseconds: f64) -> bool {
        work_for(&mut self.0, milliseconds)
    }

    /// The results so far.
    #[wasm_bindgen(unchecked_return_type = "Odds")]
    pub fn odds(&self) -> Answer {
        to_js(&self.0.odds())
    }

    /// Plays all the battles, or throws if they pass the limit of work.
    #[wasm_bindgen(unchecked_return_type = "Odds")]
    pub fn run(&mut self) -> Answer {
        to_js(&self.0.run()?)
    }
}
