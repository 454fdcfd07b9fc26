//! The kit's scenarios. A test holds that they expose every known misreading and tell it from the others.

use super::Rules;

/// Each case's name and JSON document.
pub fn of(rules: Rules) -> Vec<(&'static str, String)> {
    match rules {
        Rules::Armies => vec![
            ("1-duel", include_str!("files/duel.json").to_owned()),
            ("2-war", include_str!("files/war.json").to_owned()),
        ],
        Rules::Codemon => vec![
            ("1-sunny", battle(SUNNY_TIE)),
            ("2-hail", battle(HAIL)),
            ("3-snow", battle(SNOW)),
            ("4-rain", battle(RAIN)),
            ("5-stalemate", include_str!("files/stalemate.json").to_owned()),
        ],
    }
}

// The homework leaves volumes and weather to the dice, so seeds choose them.
const SUNNY_TIE: &str = "1";
const HAIL: &str = "2";
const SNOW: &str = "3";
const RAIN: &str = "4";

fn battle(seed: &str) -> String {
    include_str!("files/battle.json").replace("SEED", seed)
}
