//! Puzzles from seeds. People share seeds, so what a seed gives must never change.

use super::shop::{GOODS, roster};
use super::{Level, Prices, Purchase, Puzzle, STANDARD, Shop, Solution, Solver};
use crate::Job;
use crate::armies::Class;
use crate::codemon::{Dice, Library, Rand};

/// A draw whose par is outside these is too easy or too hard, and is drawn again.
const MIN_PAR: u64 = 10;
const MAX_PAR: u32 = 22;

/// The seed of a day's puzzle: 20270102 for 2 January 2027.
pub fn daily_seed(year: u32, month: u32, day: u32) -> u32 {
    year.wrapping_mul(10_000).wrapping_add(month.wrapping_mul(100)).wrapping_add(day)
}

pub struct Endless {
    seed: u32,
    dice: Rand,
    puzzle: Puzzle,
    solver: Solver,
    level: Option<Level>,
}

impl Endless {
    pub fn new(seed: u32) -> Endless {
        let mut dice = Rand::new(Library::Glibc, seed);
        let puzzle = draw(&mut dice);
        Endless { seed, dice, solver: Solver::new(&puzzle), puzzle, level: None }
    }

    /// The level, once the work is complete.
    pub fn level(&self) -> Option<&Level> {
        self.level.as_ref()
    }

    fn describe(&self, Solution { cost: par, army }: &Solution) -> Level {
        let classes: Vec<&str> = army.soldiers.iter().map(|soldier| GOODS[soldier.class as usize]).collect();
        Level {
            id: format!("endless-{}", self.seed),
            title: format!("Skirmish {}", self.seed),
            brief: "Wipe out the raiders with the least gold. Mind the prices: they change.".to_owned(),
            insight: format!("The solver has proved that no army under {par} gold wins."),
            hints: vec![
                format!("One par army numbers {}.", classes.len()),
                format!("It is led by a {}.", classes[0]),
                format!("In order, upgrades aside: {}.", classes.join(", ")),
            ],
            puzzle: Puzzle { budget: (par + par / 2) as u32, ..self.puzzle.clone() },
            par: *par,
        }
    }
}

fn draw(dice: &mut Rand) -> Puzzle {
    let mut enemy = Vec::new();
    for _ in 0..3 + dice.below(4) {
        let class = Class::ALL[dice.below(4) as usize];
        enemy.push(Purchase { class, food: dice.below(4), scrolls: dice.below(4) }.trimmed(u32::MAX));
    }
    let prices = Prices([1, 3 + dice.below(2), 3 + dice.below(2), 6 + dice.below(3), 2, 2]);
    Puzzle::new(roster("Raiders", &enemy), MAX_PAR, Shop { prices, ..STANDARD })
}

impl Job for Endless {
    fn work(&mut self) -> bool {
        if self.level.is_none() && self.solver.work() {
            self.level = self.solver.best().filter(|best| best.cost >= MIN_PAR).map(|best| self.describe(best));
            if self.level.is_none() {
                self.puzzle = draw(&mut self.dice);
                self.solver = Solver::new(&self.puzzle);
            }
        }
        self.level.is_some()
    }
}
