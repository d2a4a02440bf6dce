//! Step 1: which crates a solution has, and each crate's files as one text.

pub mod builtins;
pub mod cargo;
mod copies;
pub mod expand;
pub mod named;
