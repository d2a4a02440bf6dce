//! Whether a macro call matches another rule under an edition older than its own.
//!
//! Two rules may differ only in which variable they use, and a control-flow graph does not show
//! that. So the crates are built again under their own editions, with `expr_2021` for `expr` or
//! `pat_param` for `pat`. That build has to equal the reference word for word.

use super::drops::Drops;
use super::pairs::Programs;
use super::{Difference, Names, Verifier};
use crate::crates::Crate;
use crate::draft::Draft;
use crate::fragments::FRAGMENTS;
use crate::ir::{Lines, Program};
use crate::patches::Patches;
use anyhow::Result;
use itertools::Itertools;
use judge_kit::judges::Edition;

pub(super) struct MacroMatching<'a> {
    pub verifier: &'a Verifier<'a>,
    pub draft: &'a Draft,
    pub names: Names<'a>,
}

impl MacroMatching<'_> {
    pub fn difference_under(&self, edition: Edition) -> Result<Option<Difference>> {
        let sources = self.verifier.analyst.sources;
        for fragment in FRAGMENTS.iter().filter(|fragment| edition < fragment.since) {
            let ids = sources.ids_in(self.draft).into_iter();
            let newer =
                ids.filter(|id| sources.crates[id.0].edition >= fragment.since).collect_vec();
            for (krate, call) in fragment.ambiguous_calls(&newer, self.draft, sources)? {
                let mut patches = Patches::default();
                if !fragment.narrow_in(krate, sources, &mut patches)?.is_empty()
                    && let Some(function) = self.first_change(&patches.apply(sources))?
                {
                    return Ok(Some(Difference::in_a_macro(
                        function, fragment, call, edition, sources,
                    )));
                }
            }
        }
        Ok(None)
    }

    /// The first function in which these crates differ from the user's.
    fn first_change(&self, narrowed: &[Crate]) -> Result<Option<String>> {
        let build = |crates| self.verifier.reference(crates, self.draft, None);
        let wide = build(self.verifier.analyst.sources.crates)?;
        let narrow = build(narrowed)?;
        let (wide, narrow) = (Program::parse(&wide.modules), Program::parse(&narrow.modules));
        let drops = |program| Drops::of(program, self.names.code, self.names.drops, false);
        let lines = &Lines::of("");
        let programs = Programs {
            cargos: drops(&wide),
            bundle: drops(&narrow),
            lines,
            are_of_one_edition: true,
        };
        Ok(programs.first_mismatch().map(|mismatch| mismatch.function.into()))
    }
}
