#[path = "../../examples/cup_strategies/strategies.rs"]
mod strategies;

use muster::codemon::{Codemon, MAX_PARTY};
use muster::cup::{Choices, Cup};
use serde_json::{Value, json};
use strategies::{GOOD, RANDOM, Strategy};

use crate::support::outcome;

/// A good draft for seed 11.
const DRAFT: [usize; 10] = [14, 11, 5, 3, 6, 7, 10, 8, 1, 15];

fn cup(document: Value) -> Result<Cup, muster::Error> {
    Cup::new(&Choices::read(&document.to_string().parse()?)?)
}

fn names(party: &[Codemon]) -> Vec<&str> {
    party.iter().map(Codemon::name).collect()
}

#[test]
fn good_drafting_clearly_beats_random_drafting() {
    let cups_won = |strategy: Strategy| (1..=200).filter(|&seed| strategy.play(seed).champion).count();
    let [good, random_draft, random] = [GOOD, Strategy { pick: GOOD.pick, ..RANDOM }, RANDOM].map(cups_won);
    assert!((70..120).contains(&good) && good > 2 * random_draft && random < 20, "{good}, {random_draft}, {random}");
}

#[test]
fn rivals_grow_and_each_round_is_an_ordinary_scenario() {
    for cup in (1..=60).map(|seed| RANDOM.play(seed)) {
        assert!(cup.rivals.is_sorted_by(|earlier, later| earlier.power < later.power));
        for (round, rival) in cup.rounds.iter().zip(&cup.rivals) {
            assert_eq!(round.scenario.sides()[1].party, rival.party);
            assert_eq!(outcome(&json!(round.scenario))["winner"] == 0, round.won);
        }
    }
}

#[test]
fn a_pick_evicts_one_of_those_that_it_named() {
    let (mut ties, mut newcomers_evicted) = (0, 0);
    for cup in (1..=60).map(|seed| Strategy { pick: |_, _, _| 1.0, ..GOOD }.play(seed)) {
        for pair in cup.rounds.windows(2) {
            let [before, after] = [0, 1].map(|index| names(&pair[index].scenario.sides()[0].party));
            let pick = pair[0].picks.last().unwrap();
            let newcomer = pick.card.codemon.name();
            let gone: Vec<_> = before.iter().chain([&newcomer]).filter(|name| !after.contains(name)).collect();
            assert_eq!(
                (gone.len() == 1, pick.evicts.is_empty()),
                (before.len() == MAX_PARTY, before.len() < MAX_PARTY)
            );
            assert!(gone.iter().all(|name| pick.evicts.contains(&name.to_string())));
            ties += usize::from(pick.evicts.len() > 1);
            newcomers_evicted += usize::from(gone == [&newcomer]);
        }
    }
    assert!(ties > 0 && newcomers_evicted > 0);
}

#[test]
fn illegal_choices_are_refused() {
    let refusal = |draft: Value, picks: Value| cup(json!({ "seed": 11, "draft": draft, "picks": picks })).unwrap_err();
    let strong = json!(DRAFT);
    for (refusal, start) in [
        (refusal(json!([16]), json!([])), "draft[0]: is not on offer"),
        (refusal(json!([2, 2]), json!([])), "draft[1]: is drafted twice"),
        (refusal(json!([13, 10, 1, 2, 12, 6, 7]), json!([])), "draft[6]: there is no gold"),
        (refusal(json!([]), json!([-1])), "picks[0]: there is no pick"),
        (refusal(json!([0]), json!([-1])), "picks[0]: there is no pick"),
        (refusal(strong.clone(), json!([3])), "picks[0]: is not on offer"),
        (refusal(strong, json!([-2])), "picks[0]: -2 is not allowed"),
    ] {
        assert!(refusal.to_string().starts_with(start), "{refusal}");
    }
}

/// Players store their choices, so these must mean the same in every release.
#[test]
fn stored_choices_keep_their_meaning() {
    let cup = cup(json!({ "version": 1, "seed": 11, "draft": DRAFT, "picks": [0, -1, 2, 2] })).unwrap();
    let party: Vec<_> = cup.party.iter().map(|card| format!("{} {}", card.codemon.name(), card.power)).collect();
    assert_eq!(
        party.join(", "),
        "Unicoda 198, Owlgorithm 117, Turtloop 132, Dragonfig 196, Threadopus 191, \
        Regexrex 176, Borrowcrab 112, Cachecat 36, Heapotamus 119, Nullghast 101"
    );
    let evicted = cup.eviction.as_ref().map(|eviction| eviction.codemon.name());
    assert_eq!((cup.gold, cup.rounds.len(), cup.champion, evicted), (0, 5, false, Some("Forkfrog")));
}
