//! Runs a program on a case and gives a verdict. The `judge` command and the problems' own tests
//! share it; a test file needs only [`problem!`] and [`Problem`].

pub mod backtrace;
pub mod case;
mod check;
mod checker;
mod diff;
mod difference;
pub mod fingerprint;
pub mod full_tests;
mod interact;
pub mod judges;
mod layers;
mod listing;
mod problem;
pub mod process;
pub mod program;
pub mod quantity;
pub mod random;
pub mod referee;
mod released;
pub mod scratch;
mod search;
pub mod settings;
pub mod strict;
mod subtests;
mod tail;
pub mod text;
pub mod validator;

pub use problem::Problem;
#[doc(hidden)]
pub use released::{compare, header};

/// How a problem is judged: its limits, where its input and output go, and what counts as right.
pub mod rules {
    pub use crate::check::{Check, Helper, Letters};
    pub use crate::layers::Rules;
}

/// The cases in a folder, by any of the usual ways to pair an input with its answer.
pub mod samples {
    pub use crate::listing::{Listing, folder, list, pair_up};
    #[doc(hidden)]
    pub use crate::released::samples::{Case, cases};
}

/// The stress loop: try inputs until one fails, then look for a smaller one.
pub mod stress {
    #[doc(hidden)]
    pub use crate::problem::Problem;
    pub use crate::search::*;
}
