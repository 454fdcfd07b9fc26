use serde::Serialize;

use super::{Fighter, Move, Reading, Wound};
use crate::{BySide, Side};

/// One attack with all its numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Turn {
    /// The attacker's side.
    pub side: Side,
    pub blow: Move,
    /// The strength and mana that the attacker paid.
    pub cost: Move,
    pub wound: Wound,
}

/// Two soldiers trading blows, the first side's first, until one dies or neither can attack.
#[derive(Clone, Copy, Debug)]
pub struct Fight {
    attacker: Fighter,
    defender: Fighter,
    attacking: Side,
    empty_attacks: u8,
    fallen: Option<Side>,
}

impl Fight {
    #[inline]
    pub fn new([attacker, defender]: BySide<Fighter>) -> Fight {
        Fight { attacker, defender, attacking: Side::First, empty_attacks: 0, fallen: None }
    }

    /// Plays one turn: steps 1 to 7 of the assignment's eight.
    #[inline(always)]
    pub fn turn(&mut self, reading: impl Reading) -> Turn {
        let (side, rested) = (self.attacking, self.attacker);
        let blow = self.attacker.attack(reading);
        let cost = Move { hit: rested.strength - self.attacker.strength, cast: rested.mana - self.attacker.mana };
        let wound = self.defender.defend(blow, reading);
        if reading.is_dead(self.defender) {
            reading.reward(&mut self.attacker);
            self.fallen = Some(!side);
        }
        self.empty_attacks = if blow.is_empty() { self.empty_attacks + 1 } else { 0 };
        (self.attacker, self.defender, self.attacking) = (self.defender, self.attacker, !side);
        Turn { side, blow, cost, wound }
    }

    #[inline]
    pub fn is_over(&self, reading: impl Reading) -> bool {
        self.fallen.is_some() || self.empty_attacks >= reading.empty_attacks_to_stop()
    }

    /// Plays the remaining turns.
    #[inline]
    pub fn finish(mut self, reading: impl Reading) -> Fight {
        while !self.is_over(reading) {
            self.turn(reading);
        }
        self
    }

    #[inline]
    pub fn fighters(&self) -> BySide<Fighter> {
        match self.attacking {
            Side::First => [self.attacker, self.defender],
            Side::Second => [self.defender, self.attacker],
        }
    }

    /// The side whose soldier died.
    #[inline]
    pub fn fallen(&self) -> Option<Side> {
        self.fallen
    }
}
