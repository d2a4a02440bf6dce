//! Pictures of what the `knights` library computes.

#[cfg(doctest)]
mod guide;
pub mod picture;
pub mod svg;
pub mod terminal;
