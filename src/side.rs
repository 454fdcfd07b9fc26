use std::ops::{Index, IndexMut, Not};

use serde::Serialize;

/// One of the two parties to a battle. `!side` is its enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(into = "u8")]
pub enum Side {
    First,
    Second,
}

/// One value for each side, indexed by [`Side`].
pub type BySide<T> = [T; 2];

impl Side {
    pub const BOTH: BySide<Side> = [Side::First, Side::Second];
}

impl Not for Side {
    type Output = Side;

    #[inline]
    fn not(self) -> Side {
        match self {
            Side::First => Side::Second,
            Side::Second => Side::First,
        }
    }
}

impl From<Side> for u8 {
    fn from(side: Side) -> u8 {
        side as u8
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    #[inline]
    fn index(&self, side: Side) -> &T {
        &self[side as usize]
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    #[inline]
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self[side as usize]
    }
}

/// Why a battle is over. All but a victory are draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "reason", rename_all = "camelCase")]
pub enum Ending {
    Victory { winner: Side },
    NobodyLeft,
    Stalemate,
    RoundLimit,
}

impl Ending {
    /// The ending once a side has nobody standing.
    #[inline]
    pub fn by_defeat(standing: BySide<bool>) -> Option<Ending> {
        match standing {
            [true, true] => None,
            [true, false] => Some(Ending::Victory { winner: Side::First }),
            [false, true] => Some(Ending::Victory { winner: Side::Second }),
            [false, false] => Some(Ending::NobodyLeft),
        }
    }

    pub fn winner(self) -> Option<Side> {
        match self {
            Ending::Victory { winner } => Some(winner),
            _ => None,
        }
    }
}
