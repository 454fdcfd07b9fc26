//! Codémon battles.
//!
//! [`Contestant`], [`Codemon`], [`Item`] and [`Queue`] are the assignment's classes. Beneath them,
//! [`Battle`] holds the rules and knows nothing of names.
//!
//! ```
//! use muster::codemon::{Codemon, Contestant, Rand, SharedDice, Skill};
//!
//! let dice = SharedDice::new(Rand::default()); // srand(11)
//! let mut ada = Contestant::new("Ada", &dice) + Codemon::new("Segfox", 300, [Skill::new("Core Dump", 40)])?;
//! let mut linus = Contestant::new("Linus", &dice);
//! linus += Codemon::new("Heapotamus", 40, [Skill::new("Leak", 5)])?;
//!
//! let winner = &mut ada * &mut linus;
//! assert_eq!(winner.as_ref().map(Contestant::name), Some("Ada"));
//! linus.heal();
//! # Ok::<(), muster::codemon::Refusal>(())
//! ```

mod battle;
mod commentary;
mod contestant;
mod creature;
mod dice;
mod duel;
mod hit;
mod item;
mod lines;
mod operators;
mod queue;
mod race;
mod rand;
mod reading;
mod refusal;
mod skills;
mod weather;

pub use battle::{Battle, Fighter, Setup};
pub use commentary::{Coma, Commentary, Event};
pub use contestant::{Contestant, Eviction, MAX_BACKPACK, MAX_PARTY, MAX_VOLUME};
pub use creature::{Codemon, LEVEL_STEP, MAX_HP, MAX_LEVEL, MAX_SKILLS};
pub use dice::{Dice, SKILL_WHEEL, SharedDice};
pub use hit::{Attack, Hit};
pub use item::{Duration, Item};
pub use queue::{MAX_QUEUE, Queue, QueueError};
pub(crate) use race::{TURNS_A_LAP, endings, race};
pub use rand::{DEFAULT_SEED, Library, Rand};
pub use reading::{AsWritten, Reading};
pub use refusal::Refusal;
pub use skills::{Knower, MAX_DAMAGE, Skill, SkillBook, SkillReport, look_up};
pub use weather::{HailBase, Weather};
