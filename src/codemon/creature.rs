use serde::Serialize;

use super::{MAX_DAMAGE, Refusal, Skill, SkillBook};

pub const MAX_HP: u32 = 99_999;
pub const MAX_SKILLS: usize = 6;
pub const LEVEL_STEP: u32 = 5;
pub const MAX_LEVEL: u32 = 99_995;

/// A creature that is fit to battle. Its type has no effect there, and its level only decides evictions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Codemon {
    name: String,
    #[serde(rename = "type", skip_serializing_if = "String::is_empty")]
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    kind: String,
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    level: u32,
    hp: u32,
    /// Left out when it equals `hp`.
    #[serde(skip_serializing_if = "Option::is_none")]
    health: Option<u32>,
    skills: Vec<Skill>,
}

impl Codemon {
    /// At level 0, in full health and without a type.
    pub fn new(name: &str, hp: u32, skills: impl Into<Vec<Skill>>) -> Result<Codemon, Refusal> {
        let skills = skills.into();
        if !(1..=MAX_HP).contains(&hp) {
            return Err(Refusal::Hp);
        }
        if !(1..=MAX_SKILLS).contains(&skills.len()) {
            return Err(Refusal::SkillCount);
        }
        if skills.iter().any(|skill| skill.damage > MAX_DAMAGE) {
            return Err(Refusal::Damage);
        }
        let mut book = SkillBook::default();
        skills.iter().try_for_each(|skill| book.record(skill))?;
        Ok(Codemon { name: name.to_owned(), kind: String::new(), level: 0, hp, health: None, skills })
    }

    pub fn with_type(self, kind: &str) -> Codemon {
        Codemon { kind: kind.to_owned(), ..self }
    }

    pub fn with_level(mut self, level: u32) -> Result<Codemon, Refusal> {
        self.set_level(level).map(|()| self)
    }

    pub fn with_health(mut self, health: u32) -> Result<Codemon, Refusal> {
        if health > self.hp {
            return Err(Refusal::Health(self.hp));
        }
        self.set_health(health);
        Ok(self)
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// The assignment's type.
    pub fn kind(&self) -> &str {
        &self.kind
    }

    pub fn level(&self) -> u32 {
        self.level
    }

    pub fn hp(&self) -> u32 {
        self.hp
    }

    pub fn health(&self) -> u32 {
        self.health.unwrap_or(self.hp)
    }

    pub fn skills(&self) -> &[Skill] {
        &self.skills
    }

    pub fn evolve(&mut self) -> Result<(), Refusal> {
        self.set_level(self.level + LEVEL_STEP)
    }

    /// Restores full health, from a coma too.
    pub fn heal(&mut self) {
        self.health = None;
    }

    /// The assignment's `()`: `"heal"` heals, and any other word does nothing.
    pub fn command(&mut self, word: &str) {
        if word == "heal" {
            self.heal();
        }
    }

    pub(super) fn set_health(&mut self, health: u32) {
        self.health = (health < self.hp).then_some(health);
    }

    fn set_level(&mut self, level: u32) -> Result<(), Refusal> {
        if !level.is_multiple_of(LEVEL_STEP) || level > MAX_LEVEL {
            return Err(Refusal::Level(level));
        }
        self.level = level;
        Ok(())
    }
}
