//! Which crates a source file may import, for a file that has no manifest to say.

use crate::crates::{Crate, CrateId, Target};
use crate::read::expand::expand;
use crate::syntax::code::Files;
use crate::syntax::names::{Names, Space};
use crate::syntax::outline::{Kind, Outline};
use crate::syntax::tokens::At;
use judge_kit::judges::Edition;
use std::collections::BTreeSet;
use std::path::Path;

/// The first word of each path in the file and its modules, unless the file itself defines it.
/// Text that is not Rust names none.
pub fn crates_named_in(source: &Path) -> BTreeSet<String> {
    let (krate, mut files) = (Crate::new("main", source.into(), Edition::E2021), Files::default());
    let anywhere = Target {
        editions: Vec::new(),
        rustc: judge_kit::version::Version::new(u32::MAX),
        cfg: Vec::new(),
        cargos_cfg: Vec::new(),
        is_windows: false,
        root: source.with_file_name(""),
    };
    let tokens = expand(&krate, CrateId::SOLUTION, &anywhere, &mut files)
        .and_then(|expanded| files.tokens(&expanded.code));
    let Ok(outline) = tokens.map(Outline::of) else { return BTreeSet::new() };
    let (tokens, names) = (&outline.tokens, Names::of(&outline));

    let mut starts: Vec<At> = Vec::new();
    for id in outline.ids() {
        match (outline[id].kind, &outline[id].import) {
            (Kind::ExternCrate, _) => starts.push(outline[id].keyword + 2),
            (_, Some(import)) => starts.push(import.path[0]),
            _ => {}
        }
    }
    let is_in_use = |at| {
        outline.owner(at).is_some_and(|id| matches!(outline[id].kind, Kind::Use | Kind::Import))
    };
    let words = tokens.words().map(|(at, _)| at);
    starts.extend(
        words.filter(|&at| {
            tokens.text(at + 1) == "::" && !tokens.continues_path(at) && !is_in_use(at)
        }),
    );

    let is_its_own = |&at: &At| {
        let found = names.resolve(&[at], &names.scopes(at, None), Space::Types);
        let from_std = |&id| {
            outline[id].import.as_ref().is_some_and(|import| {
                import.binding.is_some() && tokens.text(import.path[0]) == "std"
            })
        };
        tokens.before(at, 1) != "::" && (!found.items.is_empty() || found.via.iter().any(from_std))
    };
    starts.iter().filter(|at| !is_its_own(at)).map(|&at| tokens.name(at).to_owned()).collect()
}
