use muster::codemon::{
    AsWritten, Battle, Codemon, Contestant, Duration, Item, Queue, QueueError, Rand, Refusal, Setup, SharedDice, Skill,
    look_up,
};
use muster::{Side, catalogue::catalogue};

use crate::battle::Script;

fn codemon(name: &str, level: u32) -> Codemon {
    Codemon::new(name, 100, [Skill::new("Poke", 30)]).unwrap().with_level(level).unwrap()
}

fn coach(levels: &[u32], dice: &SharedDice) -> Contestant {
    let coach = Contestant::with_volume("Ada", 50, dice).unwrap();
    levels.iter().enumerate().fold(coach, |coach, (index, &level)| coach + codemon(&index.to_string(), level))
}

fn scripted(draws: &[(u32, u32)]) -> SharedDice {
    SharedDice::new(Script(draws.iter().copied().collect()))
}

#[test]
fn the_volume_is_drawn_once_and_copies_keep_it() {
    let ada = Contestant::new("Ada", &scripted(&[(101, 100)]));
    assert_eq!((&ada + codemon("A", 0)).volume(), 100);
    assert!(ada.party().is_empty());
}

#[test]
fn a_full_party_evicts_the_lowest_of_all_eleven_without_a_draw() {
    let mut ada = coach(&[10, 10, 5, 10, 10, 10, 10, 10, 10, 10], &scripted(&[]));
    assert_eq!(ada.add_codemon(codemon("Weak", 0)).unwrap().unwrap().codemon.name(), "Weak");
    assert_eq!(ada.add_codemon(codemon("Strong", 50)).unwrap().unwrap().codemon.name(), "2");
    assert_eq!((ada.party().len(), ada.party()[9].name()), (10, "Strong"));
}

#[test]
fn a_tie_is_drawn_among_the_tied_in_party_order() {
    let mut ada = coach(&[10, 5, 10, 5, 10, 10, 10, 10, 10, 10], &scripted(&[(3, 1)]));
    let eviction = ada.add_codemon(codemon("New", 5)).unwrap().unwrap();
    assert_eq!((eviction.codemon.name(), eviction.ties), ("3", 3));
}

fn assert_even(counts: impl Iterator<Item = u32>, expected: f64) {
    for count in counts {
        assert!((f64::from(count) - expected).abs() < 4.5 * expected.sqrt(), "{count} against {expected}");
    }
}

#[test]
fn eviction_ties_are_even() {
    let (full, mut counts) = (coach(&[0; 10], &SharedDice::new(Rand::default())), [0; 11]);
    for _ in 0..11_000 {
        let evicted = full.clone().add_codemon(codemon("10", 0)).unwrap().unwrap().codemon;
        counts[evicted.name().parse::<usize>().unwrap()] += 1;
    }
    assert_even(counts.into_iter(), 1000.0);
}

#[test]
fn shuffles_are_even() {
    let party = ["A", "B", "C", "D"].map(|name| codemon(name, 0));
    let (setup, mut dice) = (Setup::new([&party, &[]], [None; 2], None, Default::default()), Rand::default());
    let mut counts = std::collections::HashMap::<Vec<_>, u32>::new();
    for _ in 0..24_000 {
        let battle = Battle::begin(&setup, &mut dice, AsWritten);
        *counts.entry(battle.line(Side::First).map(|fighter| fighter.slot).collect()).or_default() += 1;
    }
    assert_eq!(counts.len(), 24);
    assert_even(counts.into_values(), 1000.0);
}

#[test]
fn removal_is_by_name_and_the_absent_get_a_message() {
    let mut ada = coach(&[0, 0, 0], &scripted(&[]));
    assert_eq!((&ada - &codemon("0", 45)).party().len(), 2);
    ada -= &codemon("1", 0);
    ada -= &codemon("1", 0);
    assert_eq!(ada.refusal().unwrap().to_string(), "1 could not be removed as it does not exist");
    ada += Item::new("Duck", "Listens", Duration::Permanent);
    assert_eq!(ada.to_string(), "Name: Ada\nNumber of Codémon: 2\nParty:\n  1. 0\n  2. 2\nBackpack:\n  1. Duck\n");
}

#[test]
fn a_full_backpack_takes_nothing() {
    let item = |number: u32| Item::new(&number.to_string(), "", Duration::Turns(1));
    let mut ada = (0..21).fold(coach(&[], &scripted(&[])), |ada, number| ada + item(number));
    assert_eq!((ada.backpack().len(), ada.refusal()), (20, Some(&Refusal::BackpackFull)));
    ada -= &item(0);
    assert_eq!((ada.backpack()[0].name.as_str(), ada.refusal()), ("1", None));
}

#[test]
fn order_and_damage_stay_until_the_word_heal() {
    let draws: Vec<_> = [(5, 1), (2, 0)].into_iter().chain([(1, 0); 3]).collect();
    let dice = scripted(&draws);
    let (mut ada, mut linus) = (coach(&[0, 0], &dice), coach(&[0], &dice));
    assert_eq!((&mut ada * &mut linus).unwrap().party().len(), 2);
    ada.command("Heal");
    assert_eq!((ada.party()[0].name(), ada.party()[0].health(), linus.party()[0].health()), ("1", 40, 0));
    ada.command("heal");
    linus.codemon_mut("0").unwrap().command("heal");
    assert_eq!((ada.party()[0].name(), ada.party()[0].health(), linus.party()[0].health()), ("1", 100, 100));
}

#[test]
fn unfit_codemon_are_refused() {
    let poke = || [Skill::new("Poke", 31)];
    assert_eq!(Codemon::new("A", 0, poke()), Err(Refusal::Hp));
    assert_eq!(Codemon::new("A", 1, []), Err(Refusal::SkillCount));
    assert_eq!(codemon("A", 0).with_level(7), Err(Refusal::Level(7)));
    let mut ada = coach(&[0], &scripted(&[]));
    assert_eq!(ada.add_codemon(codemon("0", 5)), Err(Refusal::NameTaken("0".into())));
    let conflict = Refusal::SkillConflict { name: "Poke".into(), damage: 30 };
    assert_eq!(ada.add_codemon(Codemon::new("B", 1, poke()).unwrap()), Err(conflict));
    assert_eq!(ada.party().len(), 1);
}

#[test]
fn evolving_adds_five_levels() {
    let mut one = codemon("A", 10);
    one.evolve().unwrap();
    assert_eq!(one.level(), 15);
}

#[test]
fn a_skill_look_up_gives_the_damage_and_every_owner() {
    let all = catalogue().codemon;
    assert_eq!(all.len(), 16);
    let parties = [("Ada", &all[..8]), ("Linus", &all[8..])];
    let report = look_up("Core Dump", parties).unwrap();
    let known_by: Vec<_> = report.known_by.iter().map(|knower| (knower.codemon, knower.owner)).collect();
    assert_eq!((report.damage, known_by), (85, vec![("Segfox", "Ada"), ("Dragonfig", "Linus")]));
    assert_eq!(look_up("Nothing", parties), None);
}

#[test]
fn a_queue_is_first_in_first_out_for_at_most_100() {
    let mut queue = Queue::new();
    assert_eq!(queue.peek(), Err(QueueError::Empty));
    (0..100).for_each(|number| queue.push_back(number).unwrap());
    assert_eq!((queue.push_back(100), queue.peek()), (Err(QueueError::Full), Ok(&0)));
    (0..100).for_each(|number| assert_eq!(queue.pop_front(), Ok(number)));
    assert_eq!(queue.pop_front(), Err(QueueError::Empty));
}
