//! The rules of a turn. Odds play hundreds of millions a second, hence all the inlining.

use std::hint::select_unpredictable;
use std::mem::swap;

use super::lines::{Id, Lines, Member};
use super::{Attack, Dice, HailBase, Hit, Reading, Weather};
use crate::{BySide, Ending, Side};

/// All that turns change apart from the lines, in a form that a battle can keep.
#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    pub attacker: Id,
    pub defender: Id,
    pub avenger: Option<Id>,
    pub turns: u32,
}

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
    #[inline(always)]
    pub fn progress(&self) -> Progress {
        let avenger = self.avenger.map(|member| member.id);
        Progress { attacker: self.attacker.id, defender: self.defender.id, avenger, turns: self.turns }
    }

    /// A turn after the end leaves the ending as it is.
    #[inline(always)]
    pub fn turn(&mut self, dice: &mut impl Dice) {
        self.attack(dice);
        self.hail([self.attacker, self.defender], drop);
    }

    #[inline(always)]
    pub fn attack(&mut self, dice: &mut impl Dice) -> Attack {
        let (reading, target) = (self.reading, self.defender);
        let attacker = self.avenger.take().unwrap_or(self.attacker);
        let (skill, missed) = reading.draw_attack(attacker.skills.into(), self.weather, dice);
        let hit = target.hurt(|_| reading.damage(attacker.damage(skill), self.weather) * u32::from(!missed));
        let knocked_out = hit.after == 0;
        self.turns += 1;
        self.defender = select_unpredictable(knocked_out, self.lines.behind(target), target);
        if reading.next_attacker(hit.side, self.louder, knocked_out) == hit.side {
            swap(&mut self.attacker, &mut self.defender);
            self.avenger = (knocked_out && reading.strikes_from_coma()).then_some(target);
        }
        let skill = skill % attacker.skills.max(1) as usize;
        Attack { side: attacker.id.side(), slot: attacker.id.slot(), skill, missed, hit }
    }

    /// Tells of each hit, in the order of `fronts`. None falls once the attack has decided the battle.
    #[inline(always)]
    pub fn hail(&mut self, fronts: [&'a Member; 2], mut tell: impl FnMut(Hit)) {
        let falls = self.weather == Weather::Hail && self.reading.hail_follows(self.turns) && !self.is_decided();
        if falls && (self.hail_on(fronts[0], &mut tell) | self.hail_on(fronts[1], &mut tell)) {
            self.attacker = self.lines.member(self.lines.close_up(self.attacker.id.side(), self.reading));
            self.defender = self.lines.member(self.lines.close_up(self.defender.id.side(), self.reading));
        }
    }

    /// Returns whether it knocked any out.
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

    /// A quick test before [`Duel::ending`]: every ending has somebody harmless in front, or nobody.
    #[inline(always)]
    pub fn may_have_ended(&self) -> bool {
        self.is_harmless(self.attacker) | self.is_harmless(self.defender)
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
        !self.attacker.is_somebody() | !self.defender.is_somebody()
    }

    #[inline(always)]
    pub fn fronts(&self) -> BySide<&'a Member> {
        let (pair, side) = ([self.attacker, self.defender], self.attacker.id.side());
        [pair[side], pair[!side]]
    }

    #[inline(always)]
    fn is_harmless(&self, member: &Member) -> bool {
        self.reading.damage(member.strongest.into(), self.weather) == 0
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
