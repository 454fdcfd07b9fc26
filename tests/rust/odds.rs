use muster::Job;
use muster::odds::{Odds, OddsOptions, Sampler};
use serde_json::{Value, json};

use crate::baselines::battle_input;
use crate::support::{baseline, battle, creature, random_battle, scenario};

fn odds(document: &Value, battles: u32) -> Result<Odds, muster::Error> {
    Sampler::new(&scenario(document), OddsOptions { battles, seed: 5 })?.run()
}

#[test]
fn odds_agree_with_the_baseline_within_sampling_error() {
    const THEIRS: u32 = 8000;
    for mut document in (0..24).map(random_battle) {
        let ours = odds(&document, 40_000).unwrap();
        let reseeded = |seed| {
            document["seed"] = json!(seed * 7919 + 1);
            battle_input(&document)
        };
        let theirs = baseline("codemon", &["outcome"], &(0..THEIRS).map(reseeded).collect::<String>());
        for (count, winner) in [(ours.wins[0], "0 "), (ours.wins[1], "1 "), (ours.draws, "-1 ")] {
            let share = f64::from(count) / 40_000.0;
            let their_share = theirs.lines().filter(|line| line.starts_with(winner)).count() as f64 / f64::from(THEIRS);
            let error = ((share * (1.0 - share)).max(1e-3) / f64::from(THEIRS)).sqrt();
            assert!((share - their_share).abs() < 4.5 * error, "{share} against {their_share}: {document}");
        }
    }
}

#[test]
fn a_clean_sweep_is_not_a_certainty() {
    let mut document = battle(json!([creature("Giant", 999, &[99])]), json!([creature("Gnat", 1, &[1])]));
    document["weather"] = json!("sunny");
    let odds = odds(&document, 1000).unwrap();
    assert_eq!((odds.wins, odds.by_weather.unwrap().len()), ([1000, 0], 1));
    assert!((odds.win_intervals[0][0] - 0.99617).abs() < 1e-5 && odds.win_intervals[1][1] > 0.0038);
}

#[test]
fn the_weathers_add_up_and_a_seed_repeats() {
    let all = odds(&random_battle(3), 10_001).unwrap();
    assert_eq!(all, odds(&random_battle(3), 10_001).unwrap());
    let each: Vec<_> = all.by_weather.unwrap().iter().map(|odds| odds.battles).collect();
    assert!(each.iter().sum::<u32>() == 10_001 && each.iter().all(|battles| (1800..2200).contains(battles)));
}

#[test]
fn too_much_work_is_refused() {
    let slow = json!([creature("Slug", 99_999, &[1, 0, 0, 0, 0, 0])]);
    let refusal = odds(&battle(slow.clone(), slow), 1_000_000).unwrap_err().to_string();
    assert!(refusal.starts_with("battles: so many would pass the limit"), "{refusal}");
}

#[test]
fn a_sudden_death_in_the_rain_has_its_exact_odds() {
    let mut document = battle(json!([creature("A", 1, &[0, 0, 1])]), json!([creature("B", 1, &[1, 0, 0, 0, 0])]));
    (document["weather"], document["sides"][0]["volume"]) = (json!("rain"), json!(100));
    // The first side lands one attack in 6 and the second one in 10, so the first wins 1/6 / (1 - 5/6 × 9/10).
    let share = f64::from(odds(&document, 3_000_000).unwrap().wins[0]) / 3e6;
    assert!((share - 2.0 / 3.0).abs() < 0.001, "{share}");
}

#[test]
fn results_so_far_favour_no_weather_and_no_length() {
    // In snow it is a draw at once, and in other weather a long win.
    let document = battle(json!([creature("A", 9, &[1])]), json!([creature("B", 5000, &[0])]));
    let mut sampler = Sampler::new(&scenario(&document), OddsOptions { battles: 20_000, seed: 5 }).unwrap();
    while !sampler.work() {
        let Odds { battles, draws, .. } = sampler.odds();
        let error = (0.16 * f64::from(battles)).sqrt();
        assert!((f64::from(draws) - 0.2 * f64::from(battles)).abs() <= 4.0 * error, "{draws} of {battles}");
    }
    assert_eq!(sampler.odds().battles, 20_000);
}

#[test]
fn battles_that_end_before_a_turn_are_counted() {
    let one = json!([creature("A", 9, &[1])]);
    assert_eq!(odds(&battle(json!([]), one), 777).unwrap().wins, [0, 777]);
    assert_eq!(odds(&battle(json!([]), json!([])), 777).unwrap().draws, 777);
}

#[test]
fn a_long_battle_is_played_in_slices_and_counted_once_it_ends() {
    let slow = json!([creature("Slug", 99_999, &[1, 0, 0, 0, 0, 0])]);
    let mut sampler =
        Sampler::new(&scenario(&battle(slow.clone(), slow)), OddsOptions { battles: 1, seed: 5 }).unwrap();
    assert!(!sampler.work() && sampler.odds().battles == 0);
    sampler.finish();
    assert_eq!(sampler.odds().battles, 1);
}
