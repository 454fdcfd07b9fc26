//! Both parties as a battle holds them: numbers only, and who stands behind whom.

use std::cell::Cell;

use super::{Codemon, Dice, Hit, MAX_PARTY, Reading, SKILL_WHEEL};
use crate::{BySide, Side};

/// A power of two, so that a remainder can stand in for a bounds check.
const SLOTS: usize = (MAX_PARTY + 1).next_power_of_two();

/// Where [`Lines`] keeps a member.
#[derive(Clone, Copy, Debug, Default)]
pub struct Id(u8);

impl Id {
    #[inline(always)]
    fn new(side: Side, slot: usize) -> Id {
        Id((side as usize * SLOTS + slot) as u8)
    }

    #[inline(always)]
    pub fn side(self) -> Side {
        if self.0 < SLOTS as u8 { Side::First } else { Side::Second }
    }

    /// Its place in the party before the shuffle.
    #[inline(always)]
    pub fn slot(self) -> usize {
        self.0 as usize % SLOTS
    }
}

/// The damage of each skill, round and round.
#[derive(Clone, Debug)]
struct Wheel([u32; SKILL_WHEEL as usize]);

impl Default for Wheel {
    fn default() -> Wheel {
        Wheel([0; SKILL_WHEEL as usize])
    }
}

/// All that the rules know of a Codémon. Each line ends in a member that is nobody, with no health and no skills,
/// so that a turn need not look for the end.
#[derive(Clone, Debug, Default)]
#[repr(C)] // 256 bytes, with the damage at no offset
pub struct Member {
    damage: Wheel,
    pub hp: u32,
    /// Below 0 after a blow that was more than enough.
    health: Cell<i32>,
    entering_health: i32,
    pub skills: u8,
    /// Its greatest damage, or 255 for more: enough to tell whether it can do harm.
    pub strongest: u8,
    pub id: Id,
    /// The next in line who is not in a coma.
    behind: Cell<Id>,
}

impl Member {
    #[inline(always)]
    pub fn is_somebody(&self) -> bool {
        self.skills > 0
    }

    #[inline(always)]
    pub fn health(&self) -> u32 {
        self.health.get().max(0) as u32
    }

    /// Takes the damage that `damage` works out from its health. It must not be in a coma.
    #[inline(always)]
    pub fn hurt(&self, damage: impl FnOnce(u32) -> u32) -> Hit {
        let before = self.health.get() as u32;
        let damage = damage(before);
        self.health.set(before.wrapping_sub(damage) as i32);
        Hit { side: self.id.side(), slot: self.id.slot(), damage, before, after: self.health() }
    }

    /// `skill` is below [`SKILL_WHEEL`].
    #[inline(always)]
    pub fn damage(&self, skill: usize) -> u32 {
        self.damage.0[skill]
    }
}

#[derive(Clone, Debug, Default)]
pub struct Lines {
    members: [Member; 2 * SLOTS],
    sizes: BySide<usize>,
    /// The slot at each place in line.
    order: BySide<[u8; SLOTS]>,
}

impl Lines {
    pub fn new(parties: BySide<&[Codemon]>) -> Lines {
        let mut lines = Lines { sizes: parties.map(|party| party.len().min(MAX_PARTY)), ..Lines::default() };
        for (index, member) in lines.members.iter_mut().enumerate() {
            let id = Id(index as u8);
            (member.id, member.behind) = (id, Cell::new(id));
            let Some(codemon) = parties[id.side()][..lines.sizes[id.side()]].get(id.slot()) else { continue };
            (member.entering_health, member.hp) = (codemon.health() as i32, codemon.hp());
            member.skills = codemon.skills().len() as u8;
            for (damage, skill) in member.damage.0.iter_mut().zip(codemon.skills().iter().cycle()) {
                *damage = skill.damage;
                member.strongest = member.strongest.max(skill.damage.min(255) as u8);
            }
        }
        lines
    }

    #[inline(always)]
    pub fn member(&self, id: Id) -> &Member {
        &self.members[id.0 as usize % (2 * SLOTS)]
    }

    #[inline(always)]
    pub fn behind(&self, member: &Member) -> &Member {
        self.member(member.behind.get())
    }

    /// A whole party in its shuffled order.
    pub fn line(&self, side: Side) -> impl Iterator<Item = &Member> {
        self.order[side][..self.sizes[side]].iter().map(move |&slot| self.member(Id::new(side, slot.into())))
    }

    /// Shuffles a party as it entered the battle, and returns who is in front.
    #[inline(always)]
    pub fn shuffle(&mut self, side: Side, dice: &mut impl Dice, reading: impl Reading) -> Id {
        let (order, size) = (&mut self.order[side], self.sizes[side]);
        *order = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
        for index in (1..size).rev() {
            order.swap(index % SLOTS, reading.draw_swap(index, size, dice) % SLOTS);
        }
        self.link(side, reading, |member| member.entering_health)
    }

    /// Closes a line over its comas, and returns who is in front.
    pub fn close_up(&self, side: Side, reading: impl Reading) -> Id {
        self.link(side, reading, |member| member.health.get())
    }

    #[inline(always)]
    fn link(&self, side: Side, reading: impl Reading, health: impl Fn(&Member) -> i32) -> Id {
        let mut front = Id::new(side, MAX_PARTY);
        for place in (0..self.sizes[side]).rev() {
            let id = Id::new(side, self.order[side][place % SLOTS].into());
            let member = self.member(id);
            member.health.set(health(member));
            member.behind.set(front);
            if member.health.get() > 0 && place >= reading.first_place() {
                front = id;
            }
        }
        front
    }
}
