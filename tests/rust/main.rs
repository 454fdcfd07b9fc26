//! The Rust integration tests, in one binary so that they link once.

mod armies;
mod baselines;
mod battle;
mod contestant;
mod cup;
mod dice;
mod links;
mod odds;
mod replay;
mod scenario;
mod support;
mod tournament;
