use super::{LEVEL_STEP, MAX_BACKPACK, MAX_DAMAGE, MAX_HP, MAX_LEVEL, MAX_SKILLS, MAX_VOLUME};

/// Why a Codémon or a contestant cannot be made or changed as asked. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("a Codémon needs from 1 to {MAX_HP} HP")]
    Hp,
    #[error("health cannot be above the HP of {0}; lower it or leave it out")]
    Health(u32),
    #[error("a Codémon needs from 1 to {MAX_SKILLS} skills")]
    SkillCount,
    #[error("a skill does at most {MAX_DAMAGE} damage")]
    Damage,
    #[error("{0} is not a level; use a multiple of {LEVEL_STEP} from 0 to {MAX_LEVEL}")]
    Level(u32),
    #[error("a volume is from 0 to {MAX_VOLUME}")]
    Volume,
    #[error("\"{0}\" is in this party already; give each Codémon its own name")]
    NameTaken(String),
    #[error("\"{name}\" does {damage} damage elsewhere; use {damage} here too, or another name")]
    SkillConflict { name: String, damage: u32 },
    #[error("the backpack is full at {MAX_BACKPACK} items, so the item was not taken")]
    BackpackFull,
    #[error("{0} could not be removed as it does not exist")]
    Absent(String),
}
