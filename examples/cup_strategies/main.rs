//! How often each way of playing wins the cup: `cargo run --release --example cup_strategies [CUPS]`.

mod strategies;

use muster::codemon::MAX_PARTY;
use muster::cup::{Cup, Round};
use strategies::{GOOD, RANDOM, Strategy};

const STRATEGIES: [(&str, Strategy); 6] = [
    ("good draft, good picks", GOOD),
    ("good draft, strongest pick", Strategy { pick: |pick, _, _| pick.card.power.into(), ..GOOD }),
    ("good draft, no picks", Strategy { pick: |_, _, _| -1.0, ..GOOD }),
    ("highest levels, good picks", Strategy { draft: |offer, _| offer.card.codemon.level().into(), ..GOOD }),
    ("random draft, good picks", Strategy { pick: GOOD.pick, ..RANDOM }),
    ("random draft, random picks", RANDOM),
];

fn main() -> Result<(), std::num::ParseIntError> {
    let count: u32 = std::env::args().nth(1).map_or(Ok(10_000), |count| count.parse())?;
    println!("Of {count} cups, the share that wins each round in turn (and that enters it with a full party)");
    for (name, strategy) in STRATEGIES {
        let mut rounds: Vec<[u32; 2]> = Vec::new();
        for Cup { rounds: played, rivals, .. } in (1..=count).map(|seed| strategy.play(seed)) {
            rounds.resize(rivals.len(), [0; 2]);
            for ([wins, full], Round { won, scenario, .. }) in rounds.iter_mut().zip(played) {
                *wins += u32::from(won);
                *full += u32::from(scenario.sides()[0].party.len() == MAX_PARTY);
            }
        }
        print!("{name:28}");
        for [wins, full] in rounds.iter().map(|round| round.map(|cups| 100.0 * f64::from(cups) / f64::from(count))) {
            print!("{wins:7.1}% ({full:3.0}%)");
        }
        println!();
    }
    Ok(())
}
