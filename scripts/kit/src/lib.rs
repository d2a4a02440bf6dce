//! Runs a program on a case and gives a verdict. The `judge` command and the problems' own tests
//! share it; a test file needs only [`problem!`] and [`Problem`].

pub mod backtrace;
pub mod case;
mod checker;
pub mod compare;
mod diff;
pub mod fingerprint;
pub mod full_tests;
pub mod header;
mod interact;
pub mod judges;
mod problem;
pub mod process;
pub mod program;
pub mod random;
pub mod referee;
pub mod rules;
pub mod samples;
pub mod settings;
pub mod stress;
pub mod strict;
mod tail;
pub mod text;
pub mod validator;

pub use problem::Problem;
