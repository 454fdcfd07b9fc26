//! The kit's scenarios. A test holds that they expose every known misreading and tell it from the others.

/// A name, a JSON document, and what replaces the word SEED in it.
pub type Case = (&'static str, &'static str, &'static str);

pub const ARMIES: &[Case] =
    &[("1-skirmish", include_str!("files/skirmish.json"), ""), ("2-war", include_str!("files/war.json"), "")];

const BATTLE: &str = include_str!("files/battle.json");

/// The homework leaves volumes and weather to the dice, so seeds choose them.
pub const CODEMON: &[Case] = &[
    ("1-no-weather", BATTLE, "5"),
    ("2-sun-and-tie", BATTLE, "2095"),
    ("3-hail", BATTLE, "6"),
    ("4-snow", BATTLE, "2"),
    ("5-rain", BATTLE, "4"),
    ("6-stalemate", include_str!("files/stalemate.json"), ""),
];
