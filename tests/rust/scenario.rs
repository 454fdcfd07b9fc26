use std::collections::HashSet;

use muster::{Replay, Scenario};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::{battle, creature, outcome, random_battle, random_war, scenario, seeded, war};

fn refusal(text: &str) -> String {
    text.parse::<Scenario>().unwrap_err().to_string()
}

fn assert_refused(mut document: Value, pointer: &str, value: Value, expected: &str) {
    let (parent, field) = pointer.rsplit_once('/').unwrap();
    document.pointer_mut(parent).unwrap()[field] = value;
    let message = refusal(&document.to_string());
    assert!(message.starts_with(expected), "{message}");
}

#[test]
fn a_bad_war_is_refused_with_the_place_and_the_mend() {
    for (pointer, value, expected) in [
        (
            "/sides/1/soldiers/0/class",
            json!("knight"),
            "sides[1].soldiers[0].class: \"knight\" is not a class; use peasant, warrior, wizard or darklord",
        ),
        (
            "/sides/1/soldiers/0/fod",
            json!(1),
            "sides[1].soldiers[0].fod: unknown field; use class, name, count, food or scrolls",
        ),
        (
            "/sides/1/soldiers/0/food",
            json!(10_000),
            "sides[1].soldiers[0].food: 10000 is not allowed; use a whole number from 0 to 9999",
        ),
        ("/sides/1/soldiers/0/food", json!(-1), "sides[1].soldiers[0].food: -1 is not allowed"),
        ("/sides/1/soldiers/0/food", json!(1.5), "sides[1].soldiers[0].food: a fraction is not allowed"),
        (
            "/sides/1/soldiers/0/food",
            json!("2"),
            "sides[1].soldiers[0].food: \"2\" is not allowed; use a whole number from 0 to 9999, without quotes",
        ),
        ("/sides/1/soldiers/0/name", json!("a\nb"), "sides[1].soldiers[0].name: holds a line break"),
        (
            "/sides/0/soldiers",
            json!([{ "class": "peasant", "count": 100 }, { "class": "wizard" }]),
            "sides[0].soldiers: makes 101 soldiers; keep at most 100",
        ),
        ("/maxRounds", json!(1_000_001), "maxRounds: 1000001 is not allowed"),
        ("/seed", json!(1), "seed: unknown field"),
        ("/sides", json!([]), "sides: a battle has exactly 2 sides"),
        ("/rules", json!("chess"), "rules: \"chess\" is not a rule set; use armies or codemon"),
        ("/version", json!(2), "version: this Muster reads version 1"),
    ] {
        assert_refused(war(json!([]), json!([{ "class": "wizard" }])), pointer, value, expected);
    }
}

#[test]
fn a_bad_battle_is_refused_by_field() {
    for (pointer, value, expected) in [
        ("/sides/0/party/0/hp", json!(0), "sides[0].party[0].hp: 0 is not allowed; use a whole number from 1 to 99999"),
        ("/sides/0/party/0/hp", json!(100_000), "sides[0].party[0].hp: 100000 is not allowed"),
        ("/sides/0/party/0/skills", json!([]), "sides[0].party[0].skills: a Codémon needs from 1 to 6 skills"),
        ("/sides/0/party/0/level", json!(7), "sides[0].party[0].level: 7 is not a level; use a multiple of 5"),
        ("/sides/0/party/0/health", json!(11), "sides[0].party[0].health: health cannot be above the HP of 10"),
        ("/sides/0/party/1/name", json!("X"), "sides[0].party[1].name: \"X\" is in this party already"),
        (
            "/sides/1/party/0/skills/0/damage",
            json!(6),
            "sides[1].party[0].skills[0].damage: \"s5\" does 5 damage elsewhere",
        ),
        (
            "/sides/1/party",
            (0..11).map(|i| creature(&i.to_string(), 1, &[1])).collect(),
            "sides[1].party: has 11 entries; keep at most 10",
        ),
        ("/sides/1/volume", json!(101), "sides[1].volume: 101 is not allowed"),
        ("/seed", json!(4_294_967_296u64), "seed: 4294967296 is not allowed"),
        ("/weather", json!("fog"), "weather: \"fog\" is not a weather"),
    ] {
        let document =
            battle(json!([creature("X", 10, &[5]), creature("Y", 10, &[5])]), json!([creature("X", 10, &[5])]));
        assert_refused(document, pointer, value, expected);
    }
}

#[test]
fn broken_json_is_refused_with_the_line_and_the_mend() {
    for (text, expected) in [
        ("{\n\"rules\": \"armies\",\n}", "at line 3 column 1: remove the trailing comma"),
        ("{\n// mine\n}", "remove the comment"),
        ("{ “rules”: 1 }", "straight double quotes"),
        ("{ \"rules\": ", "cut off"),
        (" ", "empty"),
        (r#"{ "rules": "armies", "rules": "armies" }"#, "rules: the field is given twice"),
        (&"[".repeat(100_000), "nested too deeply"),
        (&" ".repeat((1 << 20) + 1), "limit of 1 MB"),
    ] {
        assert!(refusal(text).contains(expected), "{}", refusal(text));
    }
}

#[test]
fn keywords_ignore_case_spaces_and_the_assignment_s_spelling() {
    let clean = war(json!([{ "class": "warrior", "food": 2 }]), json!([]));
    let typed = war(json!([{ "class": " WARIOR ", "food": 2.0 }]), json!([]));
    assert_eq!(outcome(&clean), outcome(&typed));
    let text = battle(json!([]), json!([])).to_string().replace("codemon", "CodÉmon");
    assert!(matches!(format!("\u{feff}{text}").parse(), Ok(Scenario::Codemon(_))));
}

#[test]
fn made_up_names_are_distinct_and_never_change() {
    let mut names = Vec::new();
    for class in ["peasant", "warrior", "wizard", "darklord"] {
        let mut document = war(json!([{ "class": class, "count": 100 }]), json!([{ "class": class, "count": 100 }]));
        document["maxRounds"] = json!(0);
        let sides = &outcome(&document)["sides"];
        names
            .extend([0, 1].iter().flat_map(|&side| sides[side].as_array().unwrap()).map(|one| one["name"].to_string()));
    }
    assert_eq!(names.iter().collect::<HashSet<_>>().len(), 800);
    let checksum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(names.concat().as_bytes());
    assert_eq!((names[0].as_str(), checksum), ("\"Turnason\"", 2126412556));
}

/// A valid document's text with some of its tokens swapped for others.
pub fn mangled(valid: impl Strategy<Value = Value>) -> impl Strategy<Value = String> {
    let junk =
        prop_oneof!["-?[0-9]{1,11}", "\"\\PC{0,50}\"", "null|true|\\[\\]|\\{\\}|1e999|0|1|5|100|9999", "\\PC{0,3}"];
    (valid, prop::collection::vec((any::<prop::sample::Index>(), junk), 1..3)).prop_map(|(document, edits)| {
        let text = document.to_string().replace(':', "\n:\n").replace(',', "\n,\n").replace('}', "\n}");
        let mut tokens: Vec<_> = text.lines().map(str::to_owned).collect();
        for (place, junk) in edits {
            *place.get_mut(&mut tokens) = junk;
        }
        tokens.concat()
    })
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_number_is_whole_exactly_when_its_digits_say_so(text in "-?(0|[1-9][0-9]{0,9})(\\.[01]{1,3}0{0,25})?([eE][-+]?[0-9])?") {
        let (exact, read) = (text.parse::<f64>().unwrap(), text.parse::<muster::input::Json>().unwrap().number(0..=u32::MAX));
        prop_assert_eq!(read.ok(), (f64::from(exact as u32) == exact).then_some(exact as u32));
    }

    #[test]
    fn no_input_panics(text in prop_oneof![mangled((0..999u32).prop_map(random_war)), mangled((0..999u32).prop_map(random_battle)), ".*"]) {
        match text.parse::<Scenario>() {
            Ok(scenario) => prop_assert!(Replay::new(&scenario).frame(1).is_ok()),
            Err(error) => prop_assert!(error.to_string().len() < 400),
        }
    }
}

#[test]
fn a_written_scenario_reads_back_the_same() {
    for document in (0..100).flat_map(|seed| [random_war(seed), random_battle(seed)]) {
        let written = serde_json::to_value(scenario(&document)).unwrap();
        assert_eq!(outcome(&written), outcome(&document));
    }
}
