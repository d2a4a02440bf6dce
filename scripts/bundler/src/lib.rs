//! Turns a solution and its libraries into one `main.rs` for a judge. Each step is a folder:
//!
//! 1. `read` finds the solution's crates, and joins each crate's files into one text.
//! 2. `link` makes each library a module below the solution.
//! 3. `cut` removes the code that the solution does not reach.
//! 4. `build` compiles the result with the judge's rustc, under each of the judge's editions.
//! 5. `verify` compares its LLVM IR with that of the user's own crates.
//!
//! `search` repeats the last three, keeping more code each time, until a cut passes. If the judge's
//! edition changes the meaning, `rewrite` patches the source and `check` starts again.
//!
//! All of it edits text, so comments and layout survive, and an error can be traced to its file.

mod analyst;
mod assurance;
mod build;
mod check;
mod crates;
mod cut;
mod draft;
mod failure;
mod fragments;
mod ir;
mod layout;
mod link;
mod listing;
mod patches;
mod printing;
mod read;
mod rewrite;
mod seal;
mod search;
mod short_reader;
mod sources;
mod stage;
mod syntax;
mod threads;
mod too_new;
mod unchecked;
mod verify;
mod version_check;

pub use assurance::{Assurance, Remarks};
pub use build::compiler::{Build, Compiler};
pub use build::shared_lock::SharedLock;
pub use check::{Bundle, Check};
pub use crates::{Crate, CrateId, Credit, Dependency, Installed, Target};
pub use failure::{Failure, refusal};
pub use read::cargo;
pub use read::named::crates_named_in;
pub use seal::{is_bundle, is_unchanged_bundle};
pub use stage::Stage;
pub use threads::both;

/// The bundle as far as it can be made without a compiler: cut by names and scopes only.
pub fn draft(crates: &[Crate], target: &Target) -> anyhow::Result<String> {
    let whole = link::assemble(crates, target, &mut syntax::code::Files::default())?;
    Ok(cut::cut(&whole, cut::Depth::ByNames)?.draft.code.text)
}
