//! Battles played for their result alone, two at a time.
//!
//! A turn waits on the one before it, and a branch on a knockout is guessed wrong too often to help. Two battles in
//! step fill each other's waits. They share a weather, so that each weather compiles to a loop that never asks for it.

use super::duel::{Duel, Progress};
use super::{AsWritten, Battle, Dice, HailBase, Weather};
use crate::Ending;

/// Two turns put the two in front back where they were, which saves swapping them.
pub const TURNS_A_LAP: u32 = 2;

type Lane<'a> = Duel<'a, AsWritten>;

/// Plays two battles of one weather for 1 to `most` laps, until either may have ended. Returns the laps played.
/// Only the ending stays right: turns are not counted, and a battle may run past its end.
#[inline(always)]
pub fn race([one, other]: &mut [Battle; 2], most: u32, dice: &mut impl Dice) -> u32 {
    let (mut first, mut second) = (one.duel(AsWritten), other.duel(AsWritten));
    let laps = match (first.weather, first.hail) {
        (Weather::None, hail) => race_in(Weather::None, hail, &mut first, &mut second, most, dice),
        (Weather::Sunny, hail) => race_in(Weather::Sunny, hail, &mut first, &mut second, most, dice),
        (Weather::Snow, hail) => race_in(Weather::Snow, hail, &mut first, &mut second, most, dice),
        (Weather::Rain, hail) => race_in(Weather::Rain, hail, &mut first, &mut second, most, dice),
        (_, HailBase::Current) => race_in(Weather::Hail, HailBase::Current, &mut first, &mut second, most, dice),
        (_, HailBase::Maximum) => race_in(Weather::Hail, HailBase::Maximum, &mut first, &mut second, most, dice),
    };
    // Counting turns would take two registers.
    (one.progress, other.progress) =
        (Progress { turns: 0, ..first.progress() }, Progress { turns: 0, ..second.progress() });
    laps
}

/// Why each is over, if it is.
#[inline(always)]
pub fn endings([one, other]: &[Battle; 2]) -> [Option<Ending>; 2] {
    [one.duel(AsWritten).ending(), other.duel(AsWritten).ending()]
}

#[inline(always)]
fn race_in(weather: Weather, hail: HailBase, one: &mut Lane, other: &mut Lane, most: u32, dice: &mut impl Dice) -> u32 {
    (one.weather, one.hail, other.weather, other.hail) = (weather, hail, weather, hail);
    let mut left = most;
    loop {
        one.turn(dice);
        other.turn(dice);
        one.turn(dice);
        other.turn(dice);
        left -= 1;
        if one.may_have_ended() | other.may_have_ended() | (left == 0) {
            return most - left;
        }
    }
}
