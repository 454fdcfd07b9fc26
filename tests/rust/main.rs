//! The Rust integration tests, in one binary so that they link once.

mod armies;
mod baselines;
mod battle;
mod check;
mod cli;
mod contestant;
mod cup;
mod dice;
mod kit;
mod links;
mod odds;
mod replay;
mod scenario;
mod support;
mod tournament;
