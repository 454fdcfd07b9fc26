//! What a seed deals. `examples/cup_strategies` measures the effect of the numbers here.
//!
//! Stored choices are indices into what is dealt, so a change here or in the catalogue needs a new version of them.

use serde::Serialize;

use crate::catalogue::catalogue;
use crate::codemon::{Codemon, Dice, LEVEL_STEP, Library, Rand, Refusal, SharedDice};

pub const BUDGET: u32 = 60;
const OFFERS: usize = 16;
const PICKS: usize = 3;
/// Each rival's name, party size and power.
const RIVALS: [(&str, usize, u32); 6] = [
    ("The Intern", 7, 950),
    ("The Tester", 8, 1150),
    ("The Reviewer", 9, 1300),
    ("The Maintainer", 10, 1450),
    ("The Architect", 10, 1550),
    ("The Professor", 10, 1700),
];

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Card {
    pub codemon: Codemon,
    /// HP times mean damage, in hundreds. Of two parties, the one with more power in all tends to win.
    pub power: u32,
}

impl Card {
    pub(super) fn new(codemon: Codemon) -> Card {
        Card { power: power(&codemon), codemon }
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Offer {
    pub card: Card,
    pub price: u32,
    /// Whether it can be drafted next: it is not in the party, and there is gold and room for it.
    pub affordable: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Rival {
    pub name: &'static str,
    pub party: Vec<Codemon>,
    pub power: u32,
}

fn power(codemon: &Codemon) -> u32 {
    let damage: u32 = codemon.skills().iter().map(|skill| skill.damage).sum();
    codemon.hp() * damage / codemon.skills().len() as u32 / 100
}

/// One of a species, with so many percent of its HP, to the nearest 5.
fn specimen(species: &Codemon, percent: u32, level: u32) -> Result<Codemon, Refusal> {
    let hp = (species.hp() * percent + 250) / 500 * 5;
    Codemon::new(species.name(), hp, species.skills())?.with_type(species.kind()).with_level(level)
}

pub struct Dealer {
    dice: SharedDice,
    species: Vec<Codemon>,
}

impl Dealer {
    pub fn new(seed: u32) -> Dealer {
        Dealer { dice: SharedDice::new(Rand::new(Library::Glibc, seed)), species: catalogue().codemon }
    }

    pub fn dice(&self) -> &SharedDice {
        &self.dice
    }

    /// The price follows the level alone, so the bargains are the first to be evicted.
    pub fn offer(&mut self) -> Result<Vec<Offer>, Refusal> {
        let mut offer = Vec::new();
        for codemon in self.deal(OFFERS, 50, &[])? {
            offer.push(Offer { price: 2 + codemon.level() / LEVEL_STEP, card: Card::new(codemon), affordable: true });
        }
        Ok(offer)
    }

    /// Whoever is dealt, their HP is scaled to the round's power.
    pub fn rivals(&mut self) -> Result<Vec<Rival>, Refusal> {
        let mut rivals = Vec::new();
        for (name, size, wanted) in RIVALS {
            let mut party = self.deal(size, 60, &[])?;
            let percent = 100 * wanted / party.iter().map(power).sum::<u32>();
            for codemon in &mut party {
                *codemon = specimen(codemon, percent, codemon.level())?;
            }
            rivals.push(Rival { name, power: party.iter().map(power).sum(), party });
        }
        Ok(rivals)
    }

    /// They grow sturdier with the round, counted from 0.
    pub fn picks(&mut self, round: usize, party: &[Codemon]) -> Result<Vec<Codemon>, Refusal> {
        self.deal(PICKS, 50 + 10 * round as u32, party)
    }

    pub fn battle_seed(&mut self) -> u32 {
        self.dice.below(1_000_000)
    }

    /// Different species that `party` lacks, each with at least so many percent of its HP.
    /// A level is a little the species' and mostly luck, and says nothing about the HP.
    fn deal(&mut self, count: usize, least_percent: u32, party: &[Codemon]) -> Result<Vec<Codemon>, Refusal> {
        let mut dealt = Vec::new();
        while dealt.len() < count {
            let species = &self.species[self.dice.below(self.species.len() as u32) as usize];
            if party.iter().chain(&dealt).all(|other| other.name() != species.name()) {
                let level = (species.level() / LEVEL_STEP / 4 + self.dice.below(9)) * LEVEL_STEP;
                dealt.push(specimen(species, least_percent + self.dice.below(101), level)?);
            }
        }
        Ok(dealt)
    }
}
