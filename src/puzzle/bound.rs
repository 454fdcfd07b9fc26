//! A lower bound on the gold that a win takes.
//!
//! Every state of a soldier gets a *worth*, such that no recruit is worth more than its price, and no duel takes
//! more worth from the enemy than from us. A winning army then costs at least the enemy's worth, plus the worth of
//! the soldier who strikes last, plus all that its purchases and duels *waste*.

use super::field::{Unit, fight};
use super::shop::{FOOD, SCROLL};
use super::{Prices, Purchase};
use crate::BySide;
use crate::armies::Class;

/// Worth is counted in these parts of a gold piece.
pub const PARTS: i64 = 256;
/// Soldiers with a stat this high have too many states to survey.
const STAT_LIMIT: u32 = 128;
/// The worth of an enemy whom nothing on sale can kill: beyond any budget.
const IMMORTAL: i64 = 1 << 50;

/// The states that one side's soldiers can reach. The first is death.
#[derive(Default)]
struct States {
    units: Vec<Unit>,
    worth: Vec<i64>,
    /// Each state's index in `units`, by its [`cell`].
    indices: Vec<u16>,
}

fn cell(unit: Unit) -> Option<usize> {
    let fighter = unit.fighter();
    let cell = (fighter.class as u32 * STAT_LIMIT + fighter.strength) * STAT_LIMIT + fighter.mana;
    (fighter.strength.max(fighter.mana) < STAT_LIMIT).then_some(cell as usize)
}

impl States {
    fn new(units: &[Unit]) -> Option<States> {
        let indices = vec![0; Class::ALL.len() * (STAT_LIMIT * STAT_LIMIT) as usize];
        let mut states = States { units: vec![Unit::DEAD], worth: Vec::new(), indices };
        for &unit in units {
            states.index(unit)?;
        }
        Some(states)
    }

    fn index(&mut self, unit: Unit) -> Option<u16> {
        let index = &mut self.indices[cell(unit)?];
        if *index == 0 && unit != Unit::DEAD {
            *index = self.units.len() as u16;
            self.units.push(unit);
        }
        Some(*index)
    }

    fn worth(&self, unit: Unit) -> i64 {
        cell(unit).and_then(|cell| self.indices.get(cell)).map_or(0, |&index| self.worth[usize::from(index)])
    }
}

/// The indices of our state and the enemy's before a duel, then after it.
type Edge = [u16; 4];

/// The default holds everything worthless, which is true of any puzzle and rules out nothing.
#[derive(Default)]
pub struct Bound {
    states: BySide<States>,
    /// The least that any winning army is worth.
    pub floor: i64,
}

impl Bound {
    /// What a recruit costs beyond its worth.
    pub fn premium(&self, recruit: Unit, price: u64) -> i64 {
        price as i64 * PARTS - self.states[0].worth(recruit)
    }

    /// The worth that a duel takes from us beyond what it takes from the enemy.
    pub fn waste(&self, before: BySide<Unit>, after: BySide<Unit>) -> u32 {
        let loss = |side: usize| self.states[side].worth(before[side]) - self.states[side].worth(after[side]);
        (loss(0) - loss(1)).clamp(0, u32::MAX.into()) as u32
    }
}

/// The making of a [`Bound`], a piece at a time.
pub struct Survey {
    bound: Bound,
    /// How many states of each side have met all of those of the other.
    met: BySide<usize>,
    edges: Vec<Edge>,
    max_duels: usize,
    stage: Stage,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// Every state of ours fights every state of the enemy's, until no new state turns up.
    Exploring,
    /// The enemy's worth comes down to what our first guess can pay for.
    LoweringTheirs,
    /// Ours starts again from nothing and rises as far as it must, so that waste shows as early as it can.
    RaisingOurs,
}

impl Survey {
    /// The bound will hold for armies of these recruits only. `None` when a stat is too high.
    pub fn new(recruits: &[Unit], enemy: &[Unit], max_duels: usize) -> Option<Survey> {
        let bound = Bound { states: [States::new(recruits)?, States::new(enemy)?], floor: 0 };
        Some(Survey { bound, met: [1, 1], edges: Vec::new(), max_duels, stage: Stage::Exploring })
    }

    /// Returns whether the bound is ready, or `None` when there will be none.
    pub fn advance(&mut self, prices: &Prices, steps: &mut u64) -> Option<bool> {
        if let Some(side) = (0..2).find(|&side| self.met[side] < self.bound.states[side].units.len()) {
            return self.meet_next(side, steps).map(|()| false);
        }
        let ([ours, theirs], edges) = (&mut self.bound.states, &self.edges);
        let killers = || edges.iter().filter(|edge| edge[3] == 0).map(|edge| usize::from(edge[2]));
        *steps += edges.len() as u64 / 2;
        match self.stage {
            Stage::Exploring => {
                ours.worth = ours.units.iter().map(|&unit| resale(unit, prices)).collect();
                theirs.worth = vec![IMMORTAL; theirs.units.len()];
                theirs.worth[0] = 0;
                self.bound.floor = killers().map(|killer| ours.worth[killer]).min()?;
                self.stage = Stage::LoweringTheirs;
            }
            stage if relax(edges, &mut ours.worth, &mut theirs.worth, stage) => {}
            Stage::LoweringTheirs => {
                ours.worth.fill(0);
                killers().for_each(|killer| ours.worth[killer] = self.bound.floor);
                self.stage = Stage::RaisingOurs;
            }
            Stage::RaisingOurs => return Some(true),
        }
        Some(false)
    }

    pub fn into_bound(mut self, enemy: &[Unit]) -> Bound {
        self.bound.floor += enemy.iter().map(|&unit| self.bound.states[1].worth(unit)).sum::<i64>();
        self.bound
    }

    fn meet_next(&mut self, side: usize, steps: &mut u64) -> Option<()> {
        let (states, met) = (&mut self.bound.states, &mut self.met);
        if states[0].units.len() * states[1].units.len() > self.max_duels {
            return None;
        }
        for opponent in 1..met[1 - side] {
            let [ours, theirs] = if side == 0 { [met[0], opponent] } else { [opponent, met[1]] };
            let after = fight([states[0].units[ours], states[1].units[theirs]], steps);
            self.edges.push([ours as u16, theirs as u16, states[0].index(after[0])?, states[1].index(after[1])?]);
        }
        met[side] += 1;
        Some(())
    }
}

/// A first guess at worth: the price, shared out over the stats.
fn resale(unit: Unit, prices: &Prices) -> i64 {
    let (now, bare) = (unit.fighter(), Purchase::bare(unit.fighter().class));
    let (fresh, once) = (bare.fighter(), Purchase { food: 1, scrolls: 1, ..bare }.fighter());
    let share = |price: u32, points: u32, of: u32| i64::from(price) * PARTS * i64::from(points) / i64::from(of.max(1));
    let [strength, mana] = [now.strength.min(fresh.strength), now.mana.min(fresh.mana)];
    share(prices.of_class(now.class), strength + mana, fresh.strength + fresh.mana)
        + share(prices.0[FOOD], now.strength - strength, once.strength - fresh.strength)
        + share(prices.0[SCROLL], now.mana - mana, once.mana - fresh.mana)
}

/// Mends each duel that takes more worth from the enemy than from us. Returns whether there was one.
fn relax(edges: &[Edge], ours: &mut [i64], theirs: &mut [i64], stage: Stage) -> bool {
    let mut changed = false;
    for &[us, them, us_after, them_after] in edges.iter().rev() {
        let (us, them) = (usize::from(us), usize::from(them));
        let excess = theirs[them] - theirs[usize::from(them_after)] - ours[us] + ours[usize::from(us_after)];
        if excess > 0 {
            changed = true;
            if stage == Stage::RaisingOurs { ours[us] += excess } else { theirs[them] -= excess }
        }
    }
    changed
}
