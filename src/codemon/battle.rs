use arrayvec::ArrayVec;
use serde::Serialize;

use super::{Codemon, Dice, HailBase, MAX_PARTY, MAX_SKILLS, Reading, Weather};
use crate::{BySide, Ending, Side};

/// All that the rules know of a Codémon.
#[derive(Clone, Copy, Debug)]
pub struct Fighter {
    /// Its place in the party before the shuffle.
    pub slot: usize,
    pub health: u32,
    hp: u32,
    skills: u32,
    damage: [u32; MAX_SKILLS],
    strongest: u32,
}

type Line = ArrayVec<Fighter, MAX_PARTY>;

/// A battle before any dice are drawn.
#[derive(Clone, Debug)]
pub struct Setup {
    lines: BySide<Line>,
    volumes: BySide<Option<u32>>,
    weather: Option<Weather>,
    hail: HailBase,
}

impl Setup {
    /// A volume or weather of `None` is left to the dice.
    pub fn new(
        parties: BySide<&[Codemon]>,
        volumes: BySide<Option<u32>>,
        weather: Option<Weather>,
        hail: HailBase,
    ) -> Setup {
        let fighter = |(slot, codemon): (usize, &Codemon)| {
            let damage = std::array::from_fn(|skill| codemon.skills().get(skill).map_or(0, |skill| skill.damage));
            let (skills, strongest) = (codemon.skills().len() as u32, damage.into_iter().fold(0, u32::max));
            Fighter { slot, health: codemon.health(), hp: codemon.hp(), skills, damage, strongest }
        };
        let lines = parties.map(|party| party.iter().take(MAX_PARTY).enumerate().map(fighter).collect());
        Setup { lines, volumes, weather, hail }
    }
}

/// Damage that reached a Codémon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Hit {
    pub side: Side,
    pub slot: usize,
    /// All of it, though health stops at 0.
    pub damage: u32,
    pub before: u32,
    pub after: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Attack {
    /// The attacker's side and slot.
    pub side: Side,
    pub slot: usize,
    /// Index of the skill that was drawn.
    pub skill: usize,
    pub missed: bool,
    pub hit: Hit,
}

/// Two shuffled parties taking turns. A turn is [`Battle::attack`], then [`Battle::hail`].
#[derive(Clone, Debug)]
pub struct Battle {
    lines: BySide<Line>,
    front: BySide<usize>,
    volumes: BySide<u32>,
    weather: Weather,
    hail: HailBase,
    louder: Side,
    attacker: Side,
    /// The place of a Codémon that attacks from its coma, under a reading that allows it.
    avenger: Option<usize>,
    turns: u32,
}

impl Battle {
    /// Draws what the setup leaves open, then shuffles both parties.
    pub fn begin(setup: &Setup, dice: &mut impl Dice, reading: impl Reading) -> Battle {
        let volumes = setup.volumes.map(|given| given.unwrap_or_else(|| reading.draw_volume(dice)));
        let weather = setup.weather.unwrap_or_else(|| reading.draw_weather(dice));
        let mut lines = setup.lines.clone();
        for line in &mut lines {
            for index in (1..line.len()).rev() {
                let other = reading.draw_swap(index, line.len(), dice);
                line.swap(index, other);
            }
        }
        let (louder, front, hail) = (reading.louder(volumes), [reading.first_place(); 2], setup.hail);
        let mut battle =
            Battle { lines, front, volumes, weather, hail, louder, attacker: louder, avenger: None, turns: 0 };
        battle.pass_over_comas();
        battle
    }

    pub fn volumes(&self) -> BySide<u32> {
        self.volumes
    }

    /// The side that takes the first turn.
    pub fn louder(&self) -> Side {
        self.louder
    }

    pub fn weather(&self) -> Weather {
        self.weather
    }

    pub fn turns(&self) -> u32 {
        self.turns
    }

    /// A whole party in its shuffled order.
    pub fn line(&self, side: Side) -> impl Iterator<Item = Fighter> {
        self.lines[side].iter().copied()
    }

    /// The first Codémon that is not in a coma.
    pub fn front(&self, side: Side) -> Option<Fighter> {
        self.lines[side].get(self.front[side]).copied()
    }

    /// The party that entered the battle, in the order and health that it has now.
    pub fn aftermath(&self, side: Side, party: &[Codemon]) -> Vec<Codemon> {
        let worn = |fighter: Fighter| {
            let mut codemon = party[fighter.slot].clone();
            codemon.set_health(fighter.health);
            codemon
        };
        self.line(side).map(worn).collect()
    }

    /// Why the battle is over, if it is.
    #[inline]
    pub fn ending(&self, reading: impl Reading) -> Option<Ending> {
        self.defeat().or_else(|| self.is_stuck(reading).then_some(Ending::Stalemate))
    }

    /// The first half of a turn. The battle must not have ended.
    #[inline]
    pub fn attack(&mut self, dice: &mut impl Dice, reading: impl Reading) -> Attack {
        let side = self.attacker;
        let attacker = &self.lines[side][self.avenger.take().unwrap_or(self.front[side])];
        let (skill, missed) = reading.draw_attack(attacker.skills, self.weather, dice);
        let damage = if missed { 0 } else { reading.damage(attacker.damage[skill], self.weather) };
        let (slot, target) = (attacker.slot, self.front[!side]);
        let hit = self.hurt(!side, target, damage);
        self.turns += 1;
        self.attacker = reading.next_attacker(!side, self.louder, hit.after == 0);
        if hit.after == 0 {
            self.pass_over_comas();
            self.avenger = (reading.strikes_from_coma() && self.attacker != side).then_some(target);
        }
        Attack { side, slot, skill, missed, hit }
    }

    /// The second half of a turn. Nothing falls in other weather, or once the attack has decided the battle.
    #[inline]
    pub fn hail(&mut self, reading: impl Reading) -> ArrayVec<Hit, 4> {
        let mut hits = ArrayVec::new();
        if self.weather == Weather::Hail && self.defeat().is_none() && reading.hail_follows(self.turns) {
            for (side, place) in self.under_hail(reading) {
                let Fighter { health, hp, .. } = self.lines[side][place];
                hits.push(self.hurt(side, place, reading.hail_damage(health, hp, self.hail)));
            }
            self.pass_over_comas();
        }
        hits
    }

    /// Plays the remaining turns.
    pub fn finish(&mut self, dice: &mut impl Dice, reading: impl Reading) -> Ending {
        loop {
            if let Some(ending) = self.play(u32::MAX, dice, reading) {
                return ending;
            }
        }
    }

    /// Plays at most so many turns.
    pub fn play(&mut self, turns: u32, dice: &mut impl Dice, reading: impl Reading) -> Option<Ending> {
        for _ in 0..turns {
            if self.ending(reading).is_some() {
                break;
            }
            self.attack(dice, reading);
            self.hail(reading);
        }
        self.ending(reading)
    }

    #[inline]
    fn defeat(&self) -> Option<Ending> {
        Ending::by_defeat(Side::BOTH.map(|side| self.front[side] < self.lines[side].len()))
    }

    #[inline]
    fn hurt(&mut self, side: Side, place: usize, damage: u32) -> Hit {
        let fighter = &mut self.lines[side][place];
        let before = fighter.health;
        fighter.health = before.saturating_sub(damage);
        Hit { side, slot: fighter.slot, damage, before, after: fighter.health }
    }

    fn pass_over_comas(&mut self) {
        for side in Side::BOTH {
            while self.front(side).is_some_and(|fighter| fighter.health == 0) {
                self.front[side] += 1;
            }
        }
    }

    fn under_hail(&self, reading: impl Reading) -> ArrayVec<(Side, usize), 4> {
        let mut targets = ArrayVec::new();
        for side in Side::BOTH {
            let awake = (self.front[side]..self.lines[side].len()).filter(|&place| self.lines[side][place].health > 0);
            targets.extend(awake.take(reading.hail_targets()).map(|place| (side, place)));
        }
        targets
    }

    /// Neither front Codémon can do damage, and hail can knock out none of its targets.
    #[inline]
    fn is_stuck(&self, reading: impl Reading) -> bool {
        let harmless = |side: Side| reading.damage(self.lines[side][self.front[side]].strongest, self.weather) == 0;
        let takes_last_point =
            |&(side, place): &(Side, usize)| reading.hail_damage(1, self.lines[side][place].hp, self.hail) > 0;
        harmless(Side::First)
            && harmless(Side::Second)
            && !(self.weather == Weather::Hail && self.under_hail(reading).iter().any(takes_last_point))
    }
}
