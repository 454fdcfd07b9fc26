//! The Rust integration tests, in one binary so that they link once.

mod armies;
mod baselines;
mod battle;
mod campaign;
mod check;
mod cli;
mod contestant;
mod counter;
mod cup;
mod dice;
mod fuzzed;
mod kit;
mod links;
mod odds;
mod puzzle;
mod replay;
mod scenario;
mod solver;
mod support;
mod tournament;
