//! Ways to play the cup. They see the cards, and never how a battle will end.

use muster::cup::{Card, Choices, Cup, Offer, PickOffer};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// Drafts and picks whatever scores highest, and passes on picks that score below 0.
#[derive(Clone, Copy)]
pub struct Strategy {
    pub draft: fn(&Offer, luck: f64) -> f64,
    pub pick: fn(&PickOffer, party: &[Card], luck: f64) -> f64,
}

pub const RANDOM: Strategy = Strategy { draft: |_, luck| luck, pick: |_, _, luck| luck };

/// Drafts the most power for the gold, and picks what adds most once the eviction is counted.
pub const GOOD: Strategy = Strategy {
    draft: |offer, _| f64::from(offer.card.power) / f64::from(offer.price),
    pick: |pick, party, _| {
        let at_risk =
            party.iter().chain([&pick.card]).filter(|card| pick.evicts.iter().any(|name| name == card.codemon.name()));
        let lost = f64::from(at_risk.map(|card| card.power).sum::<u32>()) / pick.evicts.len().max(1) as f64;
        f64::from(pick.card.power) - lost
    },
};

impl Strategy {
    /// The cup of this seed, played until it is won or lost.
    pub fn play(self, seed: u32) -> Cup {
        let mut luck = Xoshiro256PlusPlus::seed_from_u64(seed.into());
        let mut choices = Choices { seed, ..Choices::default() };
        loop {
            let cup = Cup::new(&choices).expect("every choice was on offer");
            let affordable = cup.offer.iter().enumerate().filter(|(_, offer)| offer.affordable);
            if let Some(index) = best(affordable.map(|(index, offer)| (index, (self.draft)(offer, luck.random())))) {
                choices.draft.push(index);
                continue;
            }
            let picks = &cup.rounds[choices.picks.len()].picks;
            if picks.is_empty() {
                return cup;
            }
            choices.picks.push(best(picks.iter().map(|pick| (self.pick)(pick, &cup.party, luck.random())).enumerate()));
        }
    }
}

fn best(scores: impl Iterator<Item = (usize, f64)>) -> Option<usize> {
    scores.filter(|&(_, score)| score >= 0.0).max_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
}
