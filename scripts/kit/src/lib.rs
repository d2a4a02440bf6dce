//! Runs a program on a case and gives a verdict. The `judge` command and the problems' own tests
//! share it; a test file needs only [`problem!`] and [`Problem`].

pub mod backtrace;
pub mod cache;
pub mod case;
pub mod check;
mod checker;
pub mod dep_info;
mod diff;
mod difference;
pub mod fingerprint;
pub mod full_tests;
pub mod helper_run;
pub mod hunt;
mod interact;
pub mod judges;
pub mod lesson;
pub mod printable;
mod problem;
pub mod process;
pub mod program;
pub mod quantity;
pub mod random;
pub mod referee;
pub mod rules;
pub mod samples;
pub mod scratch;
pub mod settings;
pub mod spelling;
pub mod stress;
pub mod strict;
mod subtests;
mod tail;
pub mod text;
pub mod validator;
pub mod version;

pub use problem::Problem;
