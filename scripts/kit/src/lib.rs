//! Runs a program on a case and gives a verdict. The `judge` command and the problems' own tests
//! share it; a test file needs only [`problem!`] and [`Problem`].

mod checker;
pub mod compare;
mod diff;
pub mod header;
pub mod judges;
pub mod process;
pub mod referee;
pub mod samples;
pub mod stress;
pub mod text;

pub use stress::Problem;
