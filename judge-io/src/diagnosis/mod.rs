//! The layer that says what is wrong with bad input, and where. It never changes what is read.
//!
//! `--cfg plain_io` leaves it out, with each line that calls it, and `judge bundle` sets that.

pub mod printing;
pub mod state;
pub mod turns;
mod wording;
