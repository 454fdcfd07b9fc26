//! The rules of a turn. Odds play hundreds of millions a second, hence all the inlining.

use std::mem::swap;

use super::lines::{Lines, Member};
use super::{Attack, Dice, HailBase, Hit, Reading, Weather};
use crate::{BySide, Ending, Side};

/// The two Codémon in front, and what else a turn needs. It is small enough to live in registers.
pub struct Duel<'a, R> {
    pub lines: &'a Lines,
    pub attacker: &'a Member,
    pub defender: &'a Member,
    /// A Codémon that attacks from its coma, under a reading that allows it.
    pub avenger: Option<&'a Member>,
    pub turns: u32,
    pub louder: Side,
    pub weather: Weather,
    pub hail: HailBase,
    pub reading: R,
}

impl<'a, R: Reading> Duel<'a, R> {
    /// Plays to the last turn or one past it, or until the battle may have ended.
    /// Each arm compiles to a loop of its own, in which no turn has to ask for the weather.
    #[inline(always)]
    pub fn race(&mut self, last_turn: u32, dice: &mut impl Dice) -> Option<Ending> {
        match (self.weather, self.hail) {
            (Weather::None, hail) => self.race_in(Weather::None, hail, last_turn, dice),
            (Weather::Sunny, hail) => self.race_in(Weather::Sunny, hail, last_turn, dice),
            (Weather::Snow, hail) => self.race_in(Weather::Snow, hail, last_turn, dice),
            (Weather::Rain, hail) => self.race_in(Weather::Rain, hail, last_turn, dice),
            (Weather::Hail, HailBase::Current) => self.race_in(Weather::Hail, HailBase::Current, last_turn, dice),
            (Weather::Hail, HailBase::Maximum) => self.race_in(Weather::Hail, HailBase::Maximum, last_turn, dice),
        }
        self.ending()
    }

    #[inline(always)]
    fn race_in(&mut self, weather: Weather, hail: HailBase, last_turn: u32, dice: &mut impl Dice) {
        (self.weather, self.hail) = (weather, hail);
        if !self.is_decided() && !self.is_stuck() {
            // Two turns put the two in front back where they were, which saves swapping them.
            while self.turn(dice) && self.turn(dice) && self.turns < last_turn {}
        }
    }

    /// Plays a turn of a battle that has not ended. Returns whether another is sure to follow.
    #[inline(always)]
    pub fn turn(&mut self, dice: &mut impl Dice) -> bool {
        let target = self.defender;
        // An attack can only end the battle by bringing somebody harmless to the front, or nobody.
        if self.attack(dice).hit.after == 0 && self.is_harmless(self.lines.behind(target)) {
            if !self.is_decided() {
                self.hail([self.attacker, self.defender], drop);
            }
            return false;
        }
        !self.hail([self.attacker, self.defender], drop)
    }

    #[inline(always)]
    pub fn attack(&mut self, dice: &mut impl Dice) -> Attack {
        let (reading, target) = (self.reading, self.defender);
        let attacker = self.avenger.take().unwrap_or(self.attacker);
        let (skill, missed) = reading.draw_attack(attacker.skills, self.weather, dice);
        let hit = target.hurt(|_| reading.damage(attacker.damage(skill), self.weather) * u32::from(!missed));
        let knocked_out = hit.after == 0;
        self.turns += 1;
        if knocked_out {
            self.defender = self.lines.behind(target);
        }
        if reading.next_attacker(hit.side, self.louder, knocked_out) == hit.side {
            swap(&mut self.attacker, &mut self.defender);
            self.avenger = (knocked_out && reading.strikes_from_coma()).then_some(target);
        }
        Attack { side: attacker.id.side(), slot: attacker.id.slot(), skill, missed, hit }
    }

    /// Tells of each hit, in the order of `fronts`. Returns whether any knocked out.
    #[inline(always)]
    pub fn hail(&mut self, fronts: [&'a Member; 2], mut tell: impl FnMut(Hit)) -> bool {
        let falls = self.weather == Weather::Hail && self.reading.hail_follows(self.turns);
        let knocked_out = falls && (self.hail_on(fronts[0], &mut tell) | self.hail_on(fronts[1], &mut tell));
        if knocked_out {
            self.attacker = self.lines.member(self.lines.close_up(self.attacker.id.side(), self.reading));
            self.defender = self.lines.member(self.lines.close_up(self.defender.id.side(), self.reading));
        }
        knocked_out
    }

    #[inline(always)]
    fn hail_on(&self, front: &'a Member, tell: &mut impl FnMut(Hit)) -> bool {
        self.under_hail(
            front,
            #[inline(always)]
            |target| {
                let hit = target.hurt(|health| self.reading.hail_damage(health, target.hp, self.hail));
                if target.is_somebody() {
                    tell(hit);
                }
                self.hail_can_knock_out(target) && hit.after == 0
            },
        )
    }

    /// Visits the one or two of a party that hail strikes. Returns whether any visit returned true.
    #[inline(always)]
    fn under_hail(&self, front: &'a Member, mut visit: impl FnMut(&Member) -> bool) -> bool {
        visit(front) | (self.reading.hail_targets() > 1 && visit(self.lines.behind(front)))
    }

    /// Why the battle is over, if it is.
    #[inline(always)]
    pub fn ending(&self) -> Option<Ending> {
        if self.is_decided() {
            let [first, second] = self.fronts();
            return Ending::by_defeat([first.is_somebody(), second.is_somebody()]);
        }
        self.is_stuck().then_some(Ending::Stalemate)
    }

    /// Neither front Codémon can do damage, and hail can knock out none of its targets.
    #[inline(always)]
    fn is_stuck(&self) -> bool {
        self.is_harmless(self.attacker)
            && self.is_harmless(self.defender)
            && !(self.weather == Weather::Hail && (self.is_at_risk(self.attacker) || self.is_at_risk(self.defender)))
    }

    #[inline(always)]
    pub fn is_decided(&self) -> bool {
        !self.attacker.is_somebody() || !self.defender.is_somebody()
    }

    #[inline(always)]
    pub fn fronts(&self) -> BySide<&'a Member> {
        match self.attacker.id.side() {
            Side::First => [self.attacker, self.defender],
            Side::Second => [self.defender, self.attacker],
        }
    }

    #[inline(always)]
    fn is_harmless(&self, member: &Member) -> bool {
        self.reading.damage(member.strongest, self.weather) == 0
    }

    #[inline(always)]
    fn is_at_risk(&self, front: &'a Member) -> bool {
        self.under_hail(front, |target| self.hail_can_knock_out(target))
    }

    #[inline(always)]
    fn hail_can_knock_out(&self, target: &Member) -> bool {
        self.reading.hail_damage(1, target.hp, self.hail) > 0 && target.is_somebody()
    }
}
