//! Standard input and output for online judges, in safe, std-only Rust that builds on 1.48.
//!
//! ```no_run
//! use judge_io::{Output, counted_cases, input};
//!
//! let mut out = Output::new();
//! for _ in counted_cases() {
//!     input! { n: usize in 1..=100, values: [i64; n] }
//!     out.line(values.iter().sum::<i64>());
//! }
//! ```
//!
//! [`input!`] has proconio's grammar. Bad input ends the program with status 2 and one line on
//! stderr, after the answers so far have been printed:
//!
//! ```text
//! line 3, column 5: expected `n` in 1..=100, found "0"
//! ```
//!
//! The line, the column and the wording come from a layer that `judge bundle` leaves out.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod cases;
#[cfg(not(plain_io))]
mod diagnosis;
mod grid;
mod integer;
mod kind;
mod letters;
mod macros;
pub mod marker;
mod output;
mod print;
mod range;
mod reader;
#[cfg(not(plain_io))]
mod released;
pub mod source;
mod stdin;
mod stream;

pub use self::cases::{cases, cases_to_end, counted_cases, until};
pub use self::grid::Grid;
#[doc(hidden)]
pub use self::kind::{Kind, Many, read_with};
pub use self::output::Output;
pub use self::print::Print;
#[doc(hidden)]
pub use self::range::InRange;
pub use self::reader::Reader;
#[cfg(not(plain_io))]
#[doc(hidden)]
pub use self::released::release;
#[cfg(not(plain_io))]
pub use self::released::stdin;
#[doc(hidden)]
pub use self::stdin::Turn;
pub use self::stdin::{is_stdin_empty, reject};

/// Each source file's name and text, so that a bundler can stand this crate in for proconio.
#[cfg(feature = "source-text")]
pub const SOURCE_TEXT: &[(&str, &str)] = &[
    ("cases.rs", include_str!("cases.rs")),
    ("diagnosis/mod.rs", include_str!("diagnosis/mod.rs")),
    ("diagnosis/printing.rs", include_str!("diagnosis/printing.rs")),
    ("diagnosis/state.rs", include_str!("diagnosis/state.rs")),
    ("diagnosis/turns.rs", include_str!("diagnosis/turns.rs")),
    ("diagnosis/wording.rs", include_str!("diagnosis/wording.rs")),
    ("grid.rs", include_str!("grid.rs")),
    ("integer.rs", include_str!("integer.rs")),
    ("kind.rs", include_str!("kind.rs")),
    ("letters.rs", include_str!("letters.rs")),
    ("lib.rs", include_str!("lib.rs")),
    ("macros.rs", include_str!("macros.rs")),
    ("marker.rs", include_str!("marker.rs")),
    ("output.rs", include_str!("output.rs")),
    ("print.rs", include_str!("print.rs")),
    ("range.rs", include_str!("range.rs")),
    ("reader.rs", include_str!("reader.rs")),
    ("released.rs", include_str!("released.rs")),
    ("source.rs", include_str!("source.rs")),
    ("stdin.rs", include_str!("stdin.rs")),
    ("stream.rs", include_str!("stream.rs")),
];
