//! The wording of rustc's and Clippy's messages, where no error code or lint name tells the same.
//!
//! If rustc rewords one, a repair, a rewrite or a workaround is missed, and the user sees the
//! error. Clippy's wording is tested on a small program before it is trusted.

use judge_kit::version::Version;

/// Errors that a new edition brought, for which rustc's own suggestion keeps the old meaning.
pub const EDITION_ERRORS: [&str; 9] = [
    "binding modifier",
    "reference pattern",
    "implicitly-borrowing pattern",
    "pattern relies on behavior",
    "`dyn`",
    "expected a type, found a trait",
    "`...` range patterns",
    "unsafe attribute used",
    UNNAMED_PARAMETER,
];
pub const UNNAMED_PARAMETER: &str = "expected one of `:`";
pub const SAFE_EXTERN_BLOCK: &str = "extern blocks must be unsafe";
/// The start of the label on a temporary whose borrow lasts too long.
pub const BORROWING_TEMPORARY: &str = "a temporary with access to";
/// In a label of a borrow or a move that a closure makes.
pub const CLOSURE: &str = "closure";
/// Clippy's, for a function that is old enough but was not always `const`.
pub const IN_A_CONSTANT: &str = "`const` context";

/// Clippy's message ends as in "this item is stable since `1.60.0`".
pub fn stable_since(message: &str) -> Option<Version> {
    message.rsplit('`').nth(1)?.parse().ok()
}
