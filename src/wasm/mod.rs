//! The engine as JavaScript sees it. Nothing here decides anything.

mod army;
mod bridge;
mod check;
mod contestant;
mod cup;
mod documents;
mod kit;
mod odds;
mod puzzle;
mod queue;
mod replay;
mod tournament;
