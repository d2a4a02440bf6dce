//! What the brute forces share. None of it uses judge-io or knights, so their bugs cannot cancel.

// Each test file is a crate of its own, and uses only some of this.
#![allow(dead_code, unused_imports)]

mod inputs;
mod knight;
mod validity;

pub use inputs::*;
pub use knight::*;
pub use validity::*;
