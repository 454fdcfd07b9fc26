//! Random sides for a quick battle.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::Error;
use crate::armies::{Class, MAX_SOLDIERS};
use crate::catalogue::catalogue;
use crate::codemon::{Codemon, MAX_PARTY};
use crate::scenario::Recruit;

/// A seed from the system's entropy.
pub fn fresh_seed() -> Result<u32, Error> {
    getrandom::u32().map_err(|_| Error::new("the system gave no random numbers; type a seed instead"))
}

/// Soldiers of any class, with up to three of each upgrade that they can use.
pub fn soldiers(count: usize, seed: u32) -> Vec<Recruit> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed.into());
    let recruit = |_| {
        let [class, food, scrolls] = [(); 3].map(|()| rng.random_range(0..4u32));
        let class = Class::ALL[class as usize];
        Recruit::new(class, food * u32::from(class.has_strength()), scrolls * u32::from(class.has_mana()))
    };
    (0..count.min(MAX_SOLDIERS)).map(recruit).collect()
}

/// Different creatures from the catalogue.
pub fn party(count: usize, seed: u32) -> Vec<Codemon> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed.into());
    let mut pool = catalogue().codemon;
    (0..count.min(MAX_PARTY)).map(|_| pool.remove(rng.random_range(0..pool.len() as u32) as usize)).collect()
}
