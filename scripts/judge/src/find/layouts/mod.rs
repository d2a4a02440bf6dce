//! The ways in which people keep cases. A new one is a file here, and a row of [`LAYOUTS`].

mod beside;
mod compete;
mod cph;
mod layout;
mod one_folder;
mod samples;

pub use beside::{ending_after, is_a_half_named};
pub use layout::{Found, Layout};

/// In the order of their cases. Where two give a rule, the earlier wins.
pub const LAYOUTS: [&dyn Layout; 6] = [
    &samples::Samples,
    &compete::Compete,
    &cph::Cph,
    &beside::Beside,
    // oj's, and rust-competitive-helper's.
    &one_folder::OneFolder("test/"),
    &one_folder::OneFolder("tests/"),
];
