//! A difference between a bundle and Cargo's build, explained at a line of the user's files.

use super::means_the_same;
use super::pairs::Mismatch;
use crate::analyst::Compiled;
use crate::build::workarounds;
use crate::crates::CrateId;
use crate::fragments::Fragment;
use crate::ir::Position;
use crate::sources::Sources;
use crate::syntax::code::Origin;
use judge_kit::judges::Edition;

#[derive(Clone)]
pub struct Difference {
    /// The edition that the bundle was built under.
    pub edition: Edition,
    pub function: String,
    /// The temporaries there whose drop order edition 2024 has changed.
    pub temporaries: Vec<Origin>,
    /// If so, keeping more code cannot help.
    pub is_caused_by_the_edition: bool,
    /// The file, the line and what is known of the cause.
    pub place: Option<String>,
}

impl Difference {
    pub fn under_each(&self, editions: &[Edition]) -> Vec<Difference> {
        editions.iter().map(|&edition| Difference { edition, ..self.clone() }).collect()
    }

    pub fn new(
        mismatch: &Mismatch,
        is_between_editions: bool,
        bundle: &Compiled,
        sources: Sources,
    ) -> Difference {
        let Compiled { code, edition, .. } = bundle;
        let origin = |position: Position| code.origin(position.offset_in(&code.text));
        let is_across_2024 = |&origin: &Origin| {
            (sources.crate_of(origin).edition >= Edition::E2024) != (*edition >= Edition::E2024)
        };
        let temporaries = mismatch.temporaries.iter().copied().filter_map(origin);
        let temporaries: Vec<Origin> = temporaries.filter(is_across_2024).collect();

        let place = temporaries.first().copied().or(mismatch.position.and_then(origin));
        let place = place.map(|origin| {
            let own = sources.crate_of(origin).edition;
            let editions = format!("as edition {edition} than as its own, {own}");
            let mut help = None;
            let cause = if !is_between_editions || means_the_same(own, *edition) {
                "the first difference is here, and the bundler is to blame; write this in another way".into()
            } else if !temporaries.is_empty() {
                format!("this drops a value at another time {editions}; bind the value with `let` first")
            } else if mismatch.is_in_a_drop {
                help = workarounds::for_feature("a closure that takes one field");
                format!("this drops a value at another time {editions}")
            } else if sources.files.line(origin).contains(".into_iter()") {
                // Edition 2021 changed it for arrays, and 2024 for boxed slices.
                let by_value = if *edition < Edition::E2021 { "an array" } else { "a boxed slice" };
                help = workarounds::for_feature(&format!("going through {by_value} by value"));
                format!("this calls another method {editions}")
            } else {
                format!("this means something else {editions}; write it in another way")
            };
            let help = help.map(workarounds::as_lines).unwrap_or_default();
            sources.files.describe(Some(origin), &cause) + &help
        });
        Difference {
            edition: *edition,
            function: as_the_solution_calls_it(mismatch.function, sources),
            is_caused_by_the_edition: !temporaries.is_empty(),
            temporaries,
            place,
        }
    }

    /// For a `call` of a macro that chooses another rule under `edition`.
    pub fn in_a_macro(
        function: String,
        fragment: &Fragment,
        call: Origin,
        edition: Edition,
        sources: Sources,
    ) -> Difference {
        let (name, own) = (fragment.name, sources.crate_of(call).edition);
        let cause = format!(
            "a macro's `{name}` takes less as edition {edition} than as its own, {own}, so a call such as this chooses another rule; put the rule for it first"
        );
        Difference {
            edition,
            function,
            temporaries: Vec::new(),
            is_caused_by_the_edition: true,
            place: Some(sources.files.describe(Some(call), &cause)),
        }
    }
}

/// `main` for `a::main`. A lone file's crate has a name that the user has never seen.
fn as_the_solution_calls_it(function: &str, sources: Sources) -> String {
    let prefix = format!("{}::", sources.crates[CrateId::SOLUTION.0].name);
    let paths = function.split_inclusive(['<', '&', '(', '[', ' ']);
    paths.map(|path| path.strip_prefix(&prefix).unwrap_or(path)).collect()
}
