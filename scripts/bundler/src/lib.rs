//! Source files and a judge in, one `main.rs` out. The steps, in order:
//!
//! 1. `cargo`: what the solution can import, and the [`Fate`] of each crate.
//! 2. `expand`: each crate's files become one text.
//! 3. `link` and `assemble`: each library becomes a module below the solution.
//! 4. `reach` and `cut`: what the solution does not reach goes. `probe` asks rustc what names
//!    alone cannot tell, and the two run again.
//! 5. `check`: the judge's rustc builds the file.
//!
//! All of it edits text, so comments and layout survive and an error can be traced to its file.

mod advice;
mod assemble;
mod builtins;
pub mod cargo;
mod cfg;
mod check;
mod code;
mod compiler;
mod conditions;
mod crates;
mod cut;
mod diagnostics;
mod expand;
mod fastout;
mod formats;
mod imports;
mod layout;
mod link;
mod named;
mod names;
mod outline;
mod prelude;
mod probe;
mod reach;
mod tokens;

pub use check::{Bundle, Check, Remarks};
pub use compiler::{Build, Compiler};
pub use crates::{Crate, CrateId, Credit, Fate, Installed, Target};
pub use named::crates_named_in;

/// The bundle as far as it can be made without a compiler: cut by names and scopes only.
pub fn draft(crates: &[Crate], target: &Target) -> anyhow::Result<String> {
    let whole = assemble::assemble(crates, target, &mut code::Files::default())?;
    Ok(cut::cut(&whole, None)?.draft.code.text)
}
