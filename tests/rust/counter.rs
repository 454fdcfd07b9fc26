use muster::Job;
use muster::puzzle::{Counter, Puzzle, STANDARD, Shop, Solver, judge};
use muster::random::soldiers;
use muster::scenario::{MAX_UPGRADES, Roster};

use crate::support::roster;

/// The best army after so many slices, having checked that it wins a real war at its cost.
fn counter(enemy: &Roster, slices: usize) -> (u64, Roster, bool) {
    let mut job = Counter::new(enemy);
    let complete = (0..slices).any(|_| job.work());
    let best = job.best().unwrap();
    let uncapped = Puzzle::new(enemy.clone(), u32::MAX, Shop { max_upgrades: MAX_UPGRADES, ..STANDARD });
    let judgement = judge(&uncapped, best.army.clone(), None).unwrap();
    assert_eq!((judgement.won, judgement.cost, best.proven), (true, best.cost, complete));
    (best.cost, best.army.clone(), best.proven)
}

fn within_cap(army: &Roster) -> bool {
    army.soldiers.iter().all(|soldier| soldier.food.max(soldier.scrolls) <= STANDARD.max_upgrades)
}

#[test]
fn a_small_army_gets_a_proven_counter() {
    for seed in 0..24 {
        let enemy = Roster { soldiers: soldiers(seed as usize % 6, seed), ..roster("") };
        let (cost, _, proven) = counter(&enemy, 2000);
        let par = Solver::new(&Puzzle::new(enemy, 99, STANDARD)).run().unwrap().unwrap().cost;
        assert_eq!((cost, proven), (par, true));
    }
}

#[test]
fn a_hundred_soldiers_are_beaten_for_far_less_than_they_cost() {
    let enemy = Roster { soldiers: soldiers(100, 5), ..roster("") };
    let uncapped = Puzzle::new(roster(""), 0, Shop { max_upgrades: MAX_UPGRADES, ..STANDARD });
    let their_cost = judge(&uncapped, enemy.clone(), None).unwrap().cost;
    let (cost, army, proven) = counter(&enemy, 600);
    assert!(!proven && within_cap(&army) && cost < their_cost * 3 / 4, "{cost} of {their_cost}");
}

#[test]
fn the_cap_is_lifted_only_for_giants() {
    assert!(within_cap(&counter(&roster("Df100s100"), 300).1));
    for giants in ["Wf9999", "Df20s20*100", "Df9999s9999*50"] {
        let (_, army, proven) = counter(&roster(giants), 600);
        assert!(!proven && !within_cap(&army));
    }
}
