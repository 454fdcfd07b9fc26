use std::fmt;
use std::ops::Mul;
use std::sync::atomic::{AtomicU32, Ordering};

use super::{AsWritten, Class, Fight, Fighter, Move};
use crate::Side;

/// The assignment keeps names in `char name[40]`.
pub const MAX_NAME_BYTES: usize = 39;

pub(super) type Name = arrayvec::ArrayString<MAX_NAME_BYTES>;

/// Cuts at the last whole character that fits.
pub(super) fn kept_name(name: &str) -> Name {
    let kept = (0..=MAX_NAME_BYTES.min(name.len())).rev().find_map(|end| name.get(..end));
    Name::from(kept.unwrap_or_default()).unwrap_or_default()
}

/// Tells soldiers apart, as their addresses do in the assignment. A clone keeps its original's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SoldierId(pub(crate) u32);

/// The assignment's `Player`. It displays as the assignment prints it.
#[derive(Clone, Debug)]
pub struct Soldier {
    id: SoldierId,
    name: Name,
    pub(super) fighter: Fighter,
}

impl Soldier {
    pub fn new(class: Class, name: &str) -> Soldier {
        Soldier::with_stats(Fighter::new(class), name)
    }

    pub fn with_stats(fighter: Fighter, name: &str) -> Soldier {
        static NEXT_ID: AtomicU32 = AtomicU32::new(0);
        Soldier { id: SoldierId(NEXT_ID.fetch_add(1, Ordering::Relaxed)), name: kept_name(name), fighter }
    }

    pub fn id(&self) -> SoldierId {
        self.id
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn class(&self) -> Class {
        self.fighter.class
    }

    pub fn strength(&self) -> u32 {
        self.fighter.strength
    }

    pub fn mana(&self) -> u32 {
        self.fighter.mana
    }

    pub fn fighter(&self) -> Fighter {
        self.fighter
    }

    /// The assignment's `++`.
    pub fn feed(&mut self) {
        self.fighter.feed(1, AsWritten);
    }

    /// The assignment's `--`.
    pub fn study(&mut self) {
        self.fighter.study(1);
    }

    /// Returns the part of the loss that strength could not cover.
    pub fn lose_strength(&mut self, loss: u32) -> u32 {
        self.fighter.lose_strength(loss, AsWritten)
    }

    /// Returns the part of the loss that mana could not cover.
    pub fn lose_mana(&mut self, loss: u32) -> u32 {
        self.fighter.lose_mana(loss, AsWritten)
    }

    /// Makes an attack and pays for it.
    pub fn attack(&mut self) -> Move {
        self.fighter.attack(AsWritten)
    }

    /// Fights to the end, attacking first. Returns who died: `First` is this soldier.
    pub fn fight(&mut self, enemy: &mut Soldier) -> Option<Side> {
        let fight = Fight::new([self.fighter, enemy.fighter]).finish(AsWritten);
        [self.fighter, enemy.fighter] = fight.fighters();
        fight.fallen()
    }

    /// What the assignment's destructor prints.
    pub fn death_line(&self) -> String {
        [self.name(), " is death!\n"].concat()
    }
}

impl Mul for &mut Soldier {
    type Output = Option<Side>;

    /// See [`Soldier::fight`].
    fn mul(self, enemy: &mut Soldier) -> Option<Side> {
        self.fight(enemy)
    }
}

impl fmt::Display for Soldier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Name: {}\nStrength: {} Mana: {}", self.name, self.strength(), self.mana())
    }
}
