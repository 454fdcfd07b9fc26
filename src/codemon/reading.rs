use super::{Dice, HailBase, MAX_VOLUME, Weather};
use crate::{BySide, Side};

/// Each point of the assignment that can be read in more than one way. The defaults are the rules;
/// the checker overrides them to play a battle as a mistaken program would.
pub trait Reading: Copy {
    #[inline(always)]
    fn draw_volume(self, dice: &mut impl Dice) -> u32 {
        dice.below(MAX_VOLUME + 1)
    }

    #[inline(always)]
    fn draw_weather(self, dice: &mut impl Dice) -> Weather {
        Weather::ALL[dice.below(5) as usize]
    }

    /// The place that a shuffle swaps with `index`, in a party of `_len`.
    #[inline(always)]
    fn draw_swap(self, index: usize, _len: usize, dice: &mut impl Dice) -> usize {
        dice.below(index as u32 + 1) as usize
    }

    /// Which of so many skills is used, and whether it misses.
    #[inline(always)]
    fn draw_attack(self, skills: u32, weather: Weather, dice: &mut impl Dice) -> (usize, bool) {
        let (skill, aim) = if weather == Weather::Rain { dice.skill_and_coin(skills) } else { (dice.skill(skills), 1) };
        (skill as usize, aim == 0)
    }

    /// Who takes the first turn.
    #[inline(always)]
    fn louder(self, volumes: BySide<u32>) -> Side {
        if volumes[1] > volumes[0] { Side::Second } else { Side::First }
    }

    /// The place in the shuffled party where the search for a fighter starts.
    #[inline(always)]
    fn first_place(self) -> usize {
        0
    }

    #[inline(always)]
    fn damage(self, base: u32, weather: Weather) -> u32 {
        match weather {
            Weather::Sunny => base * 2,
            Weather::Snow => base / 2,
            _ => base,
        }
    }

    /// Whose turn follows an attack on `defender`.
    #[inline(always)]
    fn next_attacker(self, defender: Side, _louder: Side, _knocked_out: bool) -> Side {
        defender
    }

    /// Whether a Codémon that an attack has just knocked out still takes its coach's turn.
    #[inline(always)]
    fn strikes_from_coma(self) -> bool {
        false
    }

    /// Whether hail follows this turn, counted from 1.
    #[inline(always)]
    fn hail_follows(self, _turn: u32) -> bool {
        true
    }

    /// How many Codémon of each party hail strikes: 1 or 2.
    #[inline(always)]
    fn hail_targets(self) -> usize {
        2
    }

    /// Hail that takes nothing from a health of 1 must knock out at no health.
    #[inline(always)]
    fn hail_damage(self, health: u32, hp: u32, base: HailBase) -> u32 {
        match base {
            HailBase::Current => health / 16,
            HailBase::Maximum => hp / 16,
        }
    }
}

/// The rules as the assignment gives them.
#[derive(Clone, Copy, Debug, Default)]
pub struct AsWritten;

impl Reading for AsWritten {}
