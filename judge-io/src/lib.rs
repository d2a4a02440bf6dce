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

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod cases;
mod grid;
mod integer;
mod kind;
mod macros;
pub mod marker;
mod output;
mod print;
mod range;
mod reader;
#[cfg_attr(unshared, path = "unshared.rs")]
mod sharing;
pub mod source;
mod stdin;

pub use self::cases::{cases, cases_to_end, counted_cases, until};
pub use self::grid::Grid;
#[doc(hidden)]
pub use self::kind::Kind;
pub use self::output::Output;
pub use self::print::Print;
#[doc(hidden)]
pub use self::range::InRange;
pub use self::reader::Reader;
#[doc(hidden)]
pub use self::sharing::release;
pub use self::stdin::{is_stdin_empty, reject, stdin};

/// Each source file's name and text, so that a bundler can stand this crate in for proconio.
#[cfg(feature = "source-text")]
pub const SOURCE_TEXT: &[(&str, &str)] = &[
    ("cases.rs", include_str!("cases.rs")),
    ("grid.rs", include_str!("grid.rs")),
    ("integer.rs", include_str!("integer.rs")),
    ("kind.rs", include_str!("kind.rs")),
    ("lib.rs", include_str!("lib.rs")),
    ("macros.rs", include_str!("macros.rs")),
    ("marker.rs", include_str!("marker.rs")),
    ("output.rs", include_str!("output.rs")),
    ("print.rs", include_str!("print.rs")),
    ("range.rs", include_str!("range.rs")),
    ("reader.rs", include_str!("reader.rs")),
    ("sharing.rs", include_str!("sharing.rs")),
    ("source.rs", include_str!("source.rs")),
    ("stdin.rs", include_str!("stdin.rs")),
    ("unshared.rs", include_str!("unshared.rs")),
];
