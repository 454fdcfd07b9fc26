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
const STAT_LIMIT: u32 = 64;
const MAX_DUELS: usize = 1 << 16;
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
    /// For armies of these recruits only. `None` when their states are too many.
    pub fn survey(recruits: &[Unit], enemy: &[Unit], prices: &Prices, steps: &mut u64) -> Option<Bound> {
        let mut states = [States::new(recruits)?, States::new(enemy)?];
        let edges = explore(&mut states, steps)?;
        let [ours, theirs] = &mut states;
        ours.worth = ours.units.iter().map(|&unit| resale(unit, prices)).collect();
        theirs.worth = vec![IMMORTAL; theirs.units.len()];
        theirs.worth[0] = 0;
        let killers = || edges.iter().filter(|edge| edge[3] == 0).map(|edge| usize::from(edge[2]));
        let last_killer = killers().map(|killer| ours.worth[killer]).min()?;
        while relax(&edges, &mut ours.worth, &mut theirs.worth, false) {}
        ours.worth.fill(0);
        killers().for_each(|killer| ours.worth[killer] = last_killer);
        while relax(&edges, &mut ours.worth, &mut theirs.worth, true) {}
        let floor = last_killer + enemy.iter().map(|&unit| theirs.worth(unit)).sum::<i64>();
        Some(Bound { states, floor })
    }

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

/// Fights every state of ours against every state of the enemy's, until no new state turns up.
fn explore(states: &mut BySide<States>, steps: &mut u64) -> Option<Vec<Edge>> {
    let (mut edges, mut done) = (Vec::new(), [1, 1]);
    while let Some(side) = (0..2).find(|&side| done[side] < states[side].units.len()) {
        if states[0].units.len() * states[1].units.len() > MAX_DUELS {
            return None;
        }
        for opponent in 1..done[1 - side] {
            let [ours, theirs] = if side == 0 { [done[0], opponent] } else { [opponent, done[1]] };
            let after = fight([states[0].units[ours], states[1].units[theirs]], steps);
            edges.push([ours as u16, theirs as u16, states[0].index(after[0])?, states[1].index(after[1])?]);
        }
        done[side] += 1;
    }
    Some(edges)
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
fn relax(edges: &[Edge], ours: &mut [i64], theirs: &mut [i64], raise_ours: bool) -> bool {
    let mut changed = false;
    for &[us, them, us_after, them_after] in edges.iter().rev() {
        let (us, them) = (usize::from(us), usize::from(them));
        let excess = theirs[them] - theirs[usize::from(them_after)] - ours[us] + ours[usize::from(us_after)];
        if excess > 0 {
            changed = true;
            if raise_ours { ours[us] += excess } else { theirs[them] -= excess }
        }
    }
    changed
}
