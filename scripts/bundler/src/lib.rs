//! Source files and a judge in, one `main.rs` out. Each step is a folder:
//!
//! 1. `read`: what the solution can import, the [`Dependency`] of each crate, and its files as one text.
//! 2. `link`: each library becomes a module below the solution.
//! 3. `cut`: what the solution does not reach goes.
//! 4. `build`: the judge's rustc builds it, under each of the judge's editions.
//! 5. `verify`: rustc compiles it and the user's own crates, and the code has to be the same.
//!
//! `search` repeats the last three for ever larger cuts. Where an edition is to blame, `rewrite`
//! changes the source and `check` starts again. If no cut compiles, `force` finds the best file left.
//!
//! All of it edits text, so comments and layout survive, and an error can be
//! traced to its file.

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
