//! Army outcomes a second through the Rust API, for `armies.js`. Standard input holds one scenario a line.
//!
//! With `--raise`, each war first names and feeds its soldiers again, which reading a scenario otherwise does once.

use std::hint::black_box;
use std::time::Instant;

use muster::scenario::ArmiesScenario;
use muster::{Scenario, Side};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let raise = std::env::args().any(|argument| argument == "--raise");
    let mut wars = Vec::new();
    for line in std::io::stdin().lines() {
        let Scenario::Armies(war) = line?.parse()? else { return Err("every scenario must be a war".into()) };
        wars.push(war);
    }
    let first_side_wins = |war: &ArmiesScenario| black_box(black_box(war).outcome()).winner == Some(Side::First);
    let (start, mut played, mut wins) = (Instant::now(), 0.0, 0.0);
    while start.elapsed().as_secs() < 1 {
        for war in &wars {
            let raised = raise.then(|| ArmiesScenario::new(war.sides().clone(), war.max_rounds())).transpose()?;
            wins += f64::from(first_side_wins(raised.as_ref().unwrap_or(war)));
            played += 1.0;
        }
    }
    let per_second = played / start.elapsed().as_secs_f64();
    println!("{}", serde_json::json!({ "perSecond": per_second, "firstSideWins": wins / played }));
    Ok(())
}
