//! The checker on edited transcripts. `kit.rs` gives it the output of mistaken programs.

use muster::Scenario;
use muster::check::{CheckOptions, Checker, MAX_OUTPUT_BYTES, MAX_OUTPUT_LINES, Verdict, VerdictKind, check};
use proptest::prelude::*;
use serde_json::json;

use crate::support::{battle, creature, random_battle, random_war, scenario, seeded, war};

const STRICT: CheckOptions = CheckOptions { strict: true };

fn lenient(scenario: &Scenario, printed: &str) -> Verdict {
    check(scenario, printed, CheckOptions::default())
}

/// Tor beats Pip in round 1, Ann and Una stand off in round 2, and Tor beats Una in round 3.
fn small_war() -> (Scenario, String) {
    let first = json!([{ "class": "warrior", "name": "Tor" }, { "class": "peasant", "name": "Ann" }]);
    let second = json!([{ "class": "peasant", "name": "Pip" }, { "class": "peasant", "name": "Una" }]);
    let scenario = scenario(&war(first, second));
    let text = scenario.transcript().unwrap();
    (scenario, text)
}

fn any_scenario(seed: u32) -> (Scenario, String) {
    let mut document = if seed.is_multiple_of(2) { random_battle(seed) } else { random_war(seed) };
    if document["rules"] == "armies" {
        document["maxRounds"] = json!(150);
    }
    let scenario = scenario(&document);
    let text = scenario.transcript().unwrap();
    (scenario, text)
}

#[test]
fn output_as_students_save_it_passes_unless_strict() {
    let (war, text) = small_war();
    assert!(check(&war, &text, STRICT).ok);
    let body = text.strip_suffix("Tor is death!\nAnn is death!\n").unwrap();
    let last = text.lines().count() as u32;
    for (saved, line) in [
        (text.replace('\n', "\r\n"), 1),
        (format!("\u{feff}{text}"), 1),
        (text.replace("Mana: 0\n", "Mana: 0 \t\n"), 8),
        (text.replace("Army: B", "\n  \nArmy: B"), 4),
        (text.replacen('\n', &format!("{}\n", " ".repeat(50_000)), 1), 1),
        (text.trim_end().to_owned(), last),
        (format!("{text}\n"), last + 1),
        (body.to_owned(), last - 1),
        (format!("{body}Ann is death!\nTor is death!\n"), last - 1),
    ] {
        assert!(lenient(&war, &saved).ok, "{saved}");
        let verdict = check(&war, &saved, STRICT);
        assert_eq!((verdict.ok, verdict.kind, verdict.line), (false, VerdictKind::Inexact, Some(line)));
    }
}

#[test]
fn survivors_close_all_once_or_not_at_all() {
    let (war, text) = small_war();
    for (closing, kind) in [
        ("Ann is death!\n", VerdictKind::CutOff),
        ("Ann is death!\nAnn is death!\n", VerdictKind::Differs),
        ("Ann is death!\nTor is death!\nTor is death!\n", VerdictKind::StrayLines),
    ] {
        assert_eq!(lenient(&war, &text.replace("Tor is death!\nAnn is death!\n", closing)).kind, kind, "{closing}");
    }
}

#[test]
fn a_wrong_stat_is_blamed_on_the_soldier_s_last_fight() {
    let (war, text) = small_war();
    let verdict = lenient(
        &war,
        &text.replace("Name: Tor\nStrength: 5 Mana: 0\nName: Una", "Name: Tor\nStrength: 77 Mana: 0\nName: Una"),
    );
    assert_eq!((verdict.kind, verdict.line, verdict.round), (VerdictKind::Differs, Some(17), Some(1)));
    assert_eq!(verdict.expected.as_deref(), Some("Strength: 5 Mana: 0"));
    assert_eq!(verdict.actual.as_deref(), Some("Strength: 77 Mana: 0"));
    assert_eq!(verdict.context, ["Name: Una", "Strength: 1 Mana: 0", "Name: Tor"]);
    assert!(verdict.suspects.is_empty() && verdict.message.contains("no known misreading"));

    assert_eq!(lenient(&war, &text.replace("Ann 1 0\nArmy: B\nTor", "Ann 9 0\nArmy: B\nTor")).round, Some(2));
    assert_eq!(lenient(&war, &text.replace("Una is death!\n", "")).round, Some(3));
}

#[test]
fn stray_lines_are_reported_as_such() {
    let (war, text) = small_war();
    for stray in ["hit=2", "Name: Pip"] {
        let verdict = lenient(&war, &text.replace("Name: Ann\n", &format!("{stray}\nName: Ann\n{stray}\n")));
        assert_eq!((verdict.ok, verdict.kind, verdict.line), (false, VerdictKind::StrayLines, Some(12)));
        assert!(verdict.message.contains("2 in all"));
    }
    let misprinted = lenient(&war, &text.replace("Strength:", "Strength"));
    assert_eq!((misprinted.kind, misprinted.line), (VerdictKind::Differs, Some(8)));
}

#[test]
fn empty_output_fails() {
    for printed in ["", "\u{feff} \r\n\n"] {
        let verdict = lenient(&small_war().0, printed);
        assert_eq!((verdict.ok, verdict.kind, verdict.line), (false, VerdictKind::Empty, Some(1)));
    }
}

#[test]
fn look_alike_misreadings_are_all_listed() {
    let mut document = war(json!([{ "class": "warrior", "name": "Tor" }]), json!([{ "class": "peasant" }]));
    document["maxRounds"] = json!(1);
    let war = scenario(&document);
    let unrewarded = war.transcript().unwrap().replace("Tor 5 0\nArmy: B\nTor", "Tor 3 0\nArmy: B\nTor");
    assert_eq!(lenient(&war, &unrewarded).diagnoses, [["no-kill-reward"], ["half-kill-reward"]]);
}

#[test]
fn an_endless_battle_is_diagnosed_once_enough_of_it_is_seen() {
    let mut document = battle(json!([creature("a", 50, &[9])]), json!([creature("b", 50, &[9])]));
    document["weather"] = json!("snow");
    let battle = scenario(&document);
    let opening = battle.transcript().unwrap().split("Turn").next().unwrap().to_owned();
    let [first, second] = if opening.contains("A goes first") { ["a", "b"] } else { ["b", "a"] };
    let endless = |turns| {
        let pairs = (1..=turns).zip([(first, second), (second, first)].into_iter().cycle());
        pairs.fold(opening.clone(), |text, (n, (x, y))| {
            text + &format!("Turn {n}: {x} uses s9 on {y} for 0 damage, 50 left\n")
        })
    };
    assert!(lenient(&battle, &endless(3)).suspects.is_empty());
    assert_eq!(lenient(&battle, &endless(1000)).diagnoses, [["snow-damage-0"]]);
    assert_eq!(lenient(&battle, &endless(1000)[..30_000]).diagnoses, [["snow-damage-0"]]);
    for spoiled in ["Turn 300:", "Turn 1000:"] {
        assert!(lenient(&battle, &endless(1000).replace(spoiled, "Turn 0:")).suspects.is_empty());
    }
}

#[test]
fn a_whole_stalemate_is_checked_as_a_stream() {
    let war = scenario(&war(json!([{ "class": "peasant" }]), json!([{ "class": "peasant" }])));
    let (mut transcript, mut checker) = (war.stream_transcript(), Checker::new(war.clone(), STRICT));
    let (mut chunk, mut bytes, mut more) = (String::new(), 0, true);
    while more {
        more = transcript.fill(&mut chunk, 1 << 16);
        checker.push(&chunk);
        bytes += std::mem::take(&mut chunk).len();
    }
    assert!(bytes > 66_000_000 && checker.verdict().ok);
}

#[test]
fn right_output_is_refused_one_step_past_each_limit() {
    let (war, text) = small_war();
    let lines_left = MAX_OUTPUT_LINES as usize - text.lines().count();
    for (filler, room) in [("\n", lines_left), (" ", MAX_OUTPUT_BYTES - text.len())] {
        let chunk = filler.repeat(1 << 16);
        for (past, kind) in [(0, VerdictKind::Match), (1, VerdictKind::TooLarge)] {
            let mut checker = Checker::new(war.clone(), CheckOptions::default());
            checker.push(&text);
            (0..room >> 16).for_each(|_| checker.push(&chunk));
            checker.push(&chunk[..(room & 0xffff) + past]);
            assert_eq!((checker.is_settled(), checker.verdict().kind), (past == 1, kind));
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn true_transcripts_pass(seed in 0..100_000u32) {
        let (scenario, text) = any_scenario(seed);
        prop_assert!(check(&scenario, &text, STRICT).ok);
        prop_assert!(lenient(&scenario, &text.replace('\n', " \r\n\r\n")).ok);
    }

    #[test]
    fn cut_off_output_fails_and_accuses_nothing(seed in 0..100_000u32, at: prop::sample::Index) {
        let (scenario, text) = any_scenario(seed);
        let body = text.rfind("Army:").unwrap_or(text.len() - 2);
        let verdict = lenient(&scenario, &text[..1 + at.index(body)]);
        prop_assert_eq!((verdict.kind, verdict.suspects.len()), (VerdictKind::CutOff, 0));
    }

    #[test]
    fn a_spoiled_line_is_found_and_accuses_nothing(seed in 0..100_000u32, at: prop::sample::Index) {
        let (scenario, text) = any_scenario(seed);
        let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
        let at = at.index(lines.len());
        lines[at].insert(2, '#');
        let verdict = lenient(&scenario, &(lines.join("\n") + "\n"));
        prop_assert_eq!((verdict.ok, verdict.line, verdict.suspects.len()), (false, Some(at as u32 + 1), 0));
    }

    #[test]
    fn the_verdict_does_not_depend_on_where_chunks_are_cut(
        seed in 0..100_000u32,
        noise in "[\n\r é😀\u{feff}0-9A-Z]{0,12}",
        repeats in prop::sample::select(vec![1, 1, 1, 3000]),
        at: prop::sample::Index,
        size in 1..200usize,
        strict: bool,
    ) {
        let (scenario, mut text) = any_scenario(seed);
        text.insert_str(at.index(text.len()), &noise.repeat(repeats));
        let mut checker = Checker::new(scenario.clone(), CheckOptions { strict });
        let characters: Vec<char> = text.chars().collect();
        characters.chunks(size).for_each(|chunk| checker.push(&chunk.iter().collect::<String>()));
        prop_assert_eq!(checker.verdict(), &check(&scenario, &text, CheckOptions { strict }));
    }
}
