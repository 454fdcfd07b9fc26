//! The kit's scenarios. A test holds that they expose every known misreading and tell it from the others.

/// A name and a JSON document.
pub type Case = (&'static str, &'static str);

pub const ARMIES: &[Case] =
    &[("1-skirmish", include_str!("files/skirmish.json")), ("2-war", include_str!("files/war.json"))];

/// The homework leaves volumes and weather to the dice, so seeds choose them.
macro_rules! battle {
    ($seed:literal) => {
        concat!(r#"{ "rules": "codemon", "seed": "#, $seed, r#", "sides": "#, include_str!("files/parties.json"), "}\n")
    };
}

pub const CODEMON: &[Case] = &[
    ("1-no-weather", battle!(5)),
    ("2-sun-and-tie", battle!(2095)),
    ("3-hail", battle!(6)),
    ("4-snow", battle!(2)),
    ("5-rain", battle!(4)),
    ("6-stalemate", include_str!("files/stalemate.json")),
];
