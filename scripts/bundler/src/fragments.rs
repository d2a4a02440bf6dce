//! Two fragment specifiers match more under a newer edition, so a call may choose another rule:
//!
//! ```text
//! macro_rules! kind { ($value:expr) => { 1 }; (_) => { 2 }; }
//! kind!(_)    // 2 before edition 2024, and 1 since
//! ```
//!
//! Each has a narrow form, such as `expr_2021`, which keeps the old meaning in every edition.

use crate::crates::CrateId;
use crate::draft::Draft;
use crate::patches::Patches;
use crate::sources::Sources;
use crate::syntax::code::Origin;
use crate::syntax::outline::{Kind, Outline};
use crate::syntax::tokens::{At, Tokens};
use anyhow::Result;
use itertools::Itertools;
use judge_kit::judges::Edition;

pub struct Fragment {
    pub name: &'static str,
    narrow: &'static str,
    /// The first edition in which it matches more.
    pub since: Edition,
    /// Tells whether a token in a macro call matches only from that edition on.
    is_new: fn(&Tokens, At) -> bool,
}

pub const FRAGMENTS: [Fragment; 2] = [
    Fragment {
        name: "pat",
        narrow: "pat_param",
        since: Edition::E2021,
        is_new: |tokens, at| tokens.text(at) == "|",
    },
    Fragment {
        name: "expr",
        narrow: "expr_2021",
        since: Edition::E2024,
        is_new: is_new_expression,
    },
];

fn is_new_expression(tokens: &Tokens, at: At) -> bool {
    // The `_` of `|_| 0` or of `Vec<_>` starts no fragment.
    let is_inside_something = ["|", "<", "let"].contains(&tokens.before(at, 1));
    (tokens.text(at) == "_" && !is_inside_something) || tokens.starts(at, &["const", "{"])
}

impl Fragment {
    /// Finds the calls that may choose another rule. For each of `crates`, it returns the first
    /// token that [`is_new`](Self::is_new) in a call of that crate's macros.
    pub fn ambiguous_calls(
        &self,
        crates: &[CrateId],
        draft: &Draft,
        sources: Sources,
    ) -> Result<Vec<(CrateId, Origin)>> {
        if crates.is_empty() {
            return Ok(Vec::new());
        }
        let outline = Outline::of(Tokens::of(&draft.code.text)?);
        let tokens = &outline.tokens;
        let origin = |at| draft.code.origin(tokens.bytes(at).start);
        let mut found = Vec::new();
        for &krate in crates {
            let is_its_own = |at| origin(at).is_some_and(|it| sources.files.krate(it) == krate);
            let macros = outline.of_kind(Kind::MacroRules);
            let macros = macros.filter(|&id| is_its_own(outline[id].keyword)).collect_vec();
            // The bundle renames a library's `name!` to `library_name_macro!`.
            let is_its_macro = |name: &str| {
                let mut known = macros.iter().map(|&id| outline.name(id));
                known.any(|known| known == name || known.ends_with(&format!("_{name}_macro")))
            };
            let calls =
                tokens.words().filter(|&(at, name)| tokens.is_macro_call(at) && is_its_macro(name));
            let mut arguments = calls.flat_map(|(at, _)| tokens.inside(at + 2));
            let first = arguments.find(|&at| (self.is_new)(tokens, at));
            found.extend(first.and_then(origin).map(|place| (krate, place)));
        }
        Ok(found)
    }

    /// Changes it to its narrow form throughout a crate, as `cargo fix --edition` does, and returns
    /// the places.
    pub fn narrow_in(
        &self,
        krate: CrateId,
        sources: Sources,
        patches: &mut Patches,
    ) -> Result<Vec<Origin>> {
        let mut places = Vec::new();
        for file in sources.files.of_crate(krate) {
            let tokens = Tokens::of(&sources.files.get(file).text)?;
            for (at, word) in tokens.words() {
                // In a macro that a macro makes, `$d value` may stand for `$value`.
                let has_a_dollar = tokens.before(at, 3) == "$" || tokens.before(at, 4) == "$";
                if word == self.name && tokens.before(at, 1) == ":" && has_a_dollar {
                    patches.of(file).replace(tokens.bytes(at), self.narrow);
                    places.push(Origin { file, offset: tokens.bytes(at).start });
                }
            }
        }
        Ok(places)
    }
}
