//! The Codémon cup: draft a party under a budget, then face a queue of ever stronger rivals.
//!
//! A cup is a function of its [`Choices`], so they are all that anybody has to store.
//!
//! ```
//! use muster::cup::{Choices, Cup};
//!
//! let cup = Cup::new(&Choices { seed: 11, draft: vec![0, 1], picks: vec![] })?;
//! assert_eq!(cup.gold, cup.budget - cup.offer[0].price - cup.offer[1].price);
//! assert!(!cup.rounds[0].won);
//! # Ok::<(), muster::Error>(())
//! ```

mod choices;
mod dealer;

use serde::Serialize;

pub use self::choices::Choices;
use self::dealer::{BUDGET, Dealer};
pub use self::dealer::{Card, Offer, Rival};
use crate::codemon::{AsWritten, Battle, Codemon, Contestant, Eviction, MAX_PARTY};
use crate::scenario::{CodemonScenario, Conditions, Entrant};
use crate::{Error, Side};

/// Everything that follows from the choices so far.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "CupState"))]
pub struct Cup {
    pub budget: u32,
    /// What the draft has left of the budget.
    pub gold: u32,
    pub offer: Vec<Offer>,
    /// After the draft and every pick.
    pub party: Vec<Card>,
    /// One for each round, in order.
    pub rivals: Vec<Rival>,
    /// The rounds reached: none before anybody is drafted, then one more than there are picks.
    pub rounds: Vec<Round>,
    /// Who left for the last pick.
    pub eviction: Option<Eviction>,
    /// Whether the last rival is beaten.
    pub champion: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Round {
    /// The player is the first side.
    pub scenario: CodemonScenario,
    pub won: bool,
    /// On offer after this round. A loss ends the cup and so does the final, and neither offers any.
    pub picks: Vec<PickOffer>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct PickOffer {
    pub card: Card,
    /// Who would leave, perhaps the pick itself: nobody while there is room, and one of several in a tie.
    pub evicts: Vec<String>,
}

impl Cup {
    pub fn new(choices: &Choices) -> Result<Cup, Error> {
        let mut dealer = Dealer::new(choices.seed);
        let (offer, rivals) = (dealer.offer()?, dealer.rivals()?);
        let mut player = Contestant::new("Your team", dealer.dice());
        let (party, rounds) = (Vec::new(), Vec::new());
        let mut cup =
            Cup { budget: BUDGET, gold: BUDGET, offer, party, rivals, rounds, eviction: None, champion: false };
        for (number, &index) in choices.draft.iter().enumerate() {
            cup.draft(index, &mut player).map_err(|error| error.at_index(number).at("draft"))?;
        }
        if !choices.draft.is_empty() {
            cup.play_round(&player, &mut dealer)?;
        }
        for (number, &index) in choices.picks.iter().enumerate() {
            cup.pick(index, &mut player).map_err(|error| error.at_index(number).at("picks"))?;
            cup.play_round(&player, &mut dealer)?;
        }
        cup.party = player.party().iter().cloned().map(Card::new).collect();
        Ok(cup)
    }

    fn draft(&mut self, index: usize, player: &mut Contestant) -> Result<(), Error> {
        let offer = self.offer.get_mut(index).ok_or_else(not_on_offer)?;
        player.add_codemon(offer.card.codemon.clone()).map_err(|_| Error::new("is drafted twice; keep one"))?;
        if !offer.affordable {
            return Err(Error::new("there is no gold or room left for it; drop it or an earlier one"));
        }
        offer.affordable = false;
        self.gold -= offer.price;
        for offer in &mut self.offer {
            offer.affordable &= offer.price <= self.gold && player.party().len() < MAX_PARTY;
        }
        Ok(())
    }

    fn pick(&mut self, index: Option<usize>, player: &mut Contestant) -> Result<(), Error> {
        let Some(round) = self.rounds.last().filter(|round| !round.picks.is_empty()) else {
            return Err(Error::new("there is no pick after a loss or the final, or before the draft; drop it"));
        };
        self.eviction = match index {
            Some(index) => player.add_codemon(round.picks.get(index).ok_or_else(not_on_offer)?.card.codemon.clone())?,
            None => None,
        };
        Ok(())
    }

    /// The party fights as copies, so it enters every round healed.
    fn play_round(&mut self, player: &Contestant, dealer: &mut Dealer) -> Result<(), Error> {
        let rival = &self.rivals[self.rounds.len()];
        let entrant = |name: &str, party: &[Codemon]| Entrant {
            name: name.to_owned(),
            volume: None,
            party: party.to_vec(),
            backpack: Vec::new(),
        };
        let sides = [entrant(player.name(), player.party()), entrant(rival.name, &rival.party)];
        let conditions = Conditions { seed: dealer.battle_seed(), ..Conditions::default() };
        let (scenario, mut dice) = (CodemonScenario::new(sides, conditions), conditions.rand());
        let ending = Battle::begin(&scenario.setup(), &mut dice, AsWritten).finish(&mut dice, AsWritten);
        let won = ending.winner() == Some(Side::First);
        self.champion = won && self.rounds.len() + 1 == self.rivals.len();

        let mut picks = Vec::new();
        if won && !self.champion {
            for codemon in dealer.picks(self.rounds.len(), player.party())? {
                picks.push(PickOffer { evicts: player.would_evict(&codemon), card: Card::new(codemon) });
            }
        }
        self.rounds.push(Round { scenario, won, picks });
        Ok(())
    }
}

fn not_on_offer() -> Error {
    Error::new("is not on offer; use the index of a Codémon that is, counting from 0")
}
