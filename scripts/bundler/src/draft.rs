//! An unfinished bundle, which each step takes and returns.

use crate::crates::Installed;
use crate::syntax::code::{Code, Edits, Origin};
use crate::syntax::tokens::Tokens;
use std::sync::Arc;

pub const DIVIDER: &str =
    "\n// What the solution uses of its libraries, added by `judge bundle`.\n";

/// What follows from a piece of code being in the bundle. It no longer applies once that is cut.
pub enum Need {
    /// It uses a crate that the judge has.
    Crate(Installed),
    /// It cannot be bundled: the reason, and the crate's name if a crate is the reason.
    Refusal(String, Option<String>),
    Warning(String),
    /// It has a macro such as `line!`, whose value will be a location in the bundle.
    SourceLocation,
}

pub type Needs = Vec<(Origin, Need)>;

#[derive(Clone)]
pub struct Draft {
    pub code: Code,
    pub needs: Arc<Needs>,
    /// The solution's Cargo features that are on, and that a `cfg` in the user's code tests.
    pub features_used: Arc<[String]>,
    pub has_libraries: bool,
}

impl Draft {
    /// The byte at which the solution ends and the libraries start.
    pub fn libraries(&self) -> usize {
        // The solution may hold the same line, if it was itself once a bundle.
        let is_ours = |&at: &usize| self.code.origin(at + 1).is_none();
        let divider = self.code.text.match_indices(DIVIDER).map(|(at, _)| at).find(is_ours);
        divider.filter(|_| self.has_libraries).unwrap_or(self.code.text.len())
    }

    /// The byte at which the `mod` of the library around `offset` starts.
    pub fn library_start(&self, offset: usize) -> Option<usize> {
        let tokens = Tokens::of(&self.code.text).ok()?;
        let body = tokens.enclosing(tokens.at_byte(offset)).last()?;
        let words = if tokens.before(body, 3) == "pub" { 3 } else { 2 };
        Some(tokens.bytes(body.checked_sub(words)?).start)
    }

    /// The needs of the code that has not been cut.
    pub fn live_needs(&self) -> impl Iterator<Item = &(Origin, Need)> {
        self.needs.iter().filter(|(origin, _)| self.code.holds(*origin))
    }

    pub fn edit(&self, edits: Edits) -> Draft {
        Draft {
            code: self.code.edit(edits),
            needs: self.needs.clone(),
            features_used: self.features_used.clone(),
            ..*self
        }
    }
}
