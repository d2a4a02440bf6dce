//! Pictures of what the `knights` library computes.

pub mod command;
mod matching;
mod methods;
pub mod picture;
pub mod svg;
pub mod terminal;
