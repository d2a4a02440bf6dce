//! Step 5: showing that a bundle is the program that Cargo builds.
//!
//! A wrong bundle may well compile: a call falls through to another `impl`, a `Drop` goes, a macro
//! finds another of the same name, the judge's edition holds a lock for longer. So rustc compiles
//! both, and the code that is reached is compared.

mod body;
mod control_flow;
mod difference;
mod drops;
mod instructions;
mod location_macros;
mod macro_matching;
mod pairs;
mod reference;

pub use difference::Difference;

use crate::analyst::{Analyst, Compiled};
use crate::build::compiler::Compiler;
use crate::crates::Crate;
use crate::draft::Draft;
use crate::ir::{self, CodeNames, DropNames, Lines, Program};
use crate::syntax::code::Origin;
use crate::threads::{both, each};
use crate::unchecked::Unchecked;
use anyhow::{Result, anyhow, bail};
use drops::Drops;
use itertools::{Itertools, iproduct};
use judge_kit::judges::Edition;
use macro_matching::MacroMatching;
use pairs::Programs;
use reference::{Reference, Request};
use std::collections::HashSet;
use std::path::Path;

#[derive(Default)]
pub struct Comparison {
    /// One for each edition under which the bundle is another program.
    pub differences: Vec<Difference>,
    /// Where a macro has `line!` or the like, if one of those gives another place in the bundle.
    pub location_macros: Vec<Origin>,
    /// The lines of the bundle that the program can reach.
    pub lines_with_code: HashSet<usize>,
    /// Both sides were built under one edition, since they could not be compared between editions.
    pub is_under_one_edition: bool,
}

/// What is found of a bundle under one edition.
#[derive(Default)]
struct Finding {
    lines_with_code: HashSet<usize>,
    /// From the user's crates, all built under that edition.
    under_its_edition: Option<Difference>,
    /// From the crates under their own editions.
    between_editions: Option<Difference>,
}

/// What the compiler's IR is read by.
#[derive(Clone, Copy)]
struct Names<'a> {
    code: &'a CodeNames,
    /// Without them, nothing is compared between editions.
    drops: Option<&'a DropNames>,
}

/// A bundle under one edition.
struct Bundle<'a> {
    compiled: &'a Compiled,
    program: &'a Program<'a>,
    lines: &'a Lines<'a>,
    names: Names<'a>,
}

pub struct Verifier<'a> {
    pub analyst: &'a Analyst<'a>,
    /// Today's rustc, with the judge's cfgs.
    pub compiler: &'a Compiler,
    /// The workspace's folder.
    pub root: &'a Path,
}

impl Verifier<'_> {
    /// Fails if that cannot be done.
    pub fn compare(&self, draft: &Draft, editions: &[Edition]) -> Result<Comparison> {
        let internal_names = self.compiler.internal_names()?;
        let code = internal_names.code.as_ref().ok_or(Unchecked::Everything)?;
        let names = Names { code, drops: internal_names.drops.as_ref() };
        let own_editions =
            self.analyst.sources.crates_in(draft).into_iter().map(|krate| krate.edition);
        let is_of_one_edition =
            iproduct!(own_editions, editions).all(|(own, &it)| means_the_same(own, it));
        if names.drops.is_some() || is_of_one_edition {
            let mut comparison = self.compare_ignoring_locations(draft, editions, names)?;
            let rules = MacroMatching { verifier: self, draft, names };
            for &edition in editions {
                // It names the cause, which a difference in the flows does not.
                if let Some(difference) = rules.difference_under(edition)? {
                    comparison.differences.retain(|it| it.edition != edition);
                    comparison.differences.push(difference);
                }
            }
            return Ok(comparison);
        }
        // The cut can still be checked, with both sides under one edition.
        let common = self.analyst.editions(draft)[0];
        let comparison = self.compare_ignoring_locations(draft, &[common], names)?;
        let differences = comparison.differences.iter().flat_map(|it| it.under_each(editions));
        Ok(Comparison {
            differences: differences.collect(),
            is_under_one_edition: true,
            ..comparison
        })
    }

    fn compare_ignoring_locations(
        &self,
        draft: &Draft,
        editions: &[Edition],
        names: Names,
    ) -> Result<Comparison> {
        let comparison =
            self.compare_as_it_is(draft, editions, self.analyst.sources.crates, names)?;
        let location_macros = location_macros::find(draft);
        if comparison.differences.is_empty() || location_macros.is_empty() {
            return Ok(comparison);
        }
        // Such a place may be all that differs, so both sides get the same in its stead.
        let crates = location_macros::crates_without(&location_macros, self.analyst.sources)?;
        let draft = location_macros::draft_without(&location_macros, draft)?;
        Ok(Comparison {
            location_macros,
            ..self.compare_as_it_is(&draft, editions, &crates, names)?
        })
    }

    /// `editions` has the oldest first.
    fn compare_as_it_is(
        &self,
        draft: &Draft,
        editions: &[Edition],
        crates: &[Crate],
        names: Names,
    ) -> Result<Comparison> {
        let compile = |&edition: &Edition| {
            self.analyst
                .compile(draft, &[edition], &ir::flags_with_lines())?
                .map_err(|why| anyhow!(why))
        };
        let references = || {
            let reference = self.reference(crates, draft, None)?;
            let same_edition = self.same_edition_reference(draft, editions, crates, &reference);
            anyhow::Ok((reference, same_edition))
        };
        let (references, bundles) = both(references, || each(editions, compile));
        let (reference, same_edition) = references?;

        let bundles: Vec<Compiled> = bundles.into_iter().try_collect()?;
        let findings = each(&bundles, |bundle| {
            self.compare_one(bundle, &reference, same_edition.as_ref(), names)
        });

        let mut comparison = Comparison::default();
        let mut exact = [&reference].into_iter().chain(&same_edition);
        // Past the loop, such a build has shown that the cut is right.
        let has_exact_build =
            exact.any(|it| editions.iter().any(|&edition| it.has_only_edition(edition)));
        for finding in findings {
            let Finding { lines_with_code, under_its_edition, between_editions } = finding?;
            comparison.lines_with_code.extend(lines_with_code);
            if let Some(wrong) = under_its_edition {
                // No edition is to blame, so it is wrong under each.
                comparison.differences = wrong.under_each(editions);
                return Ok(comparison);
            }
            comparison.differences.extend(between_editions);
        }
        for difference in &mut comparison.differences {
            difference.is_caused_by_the_edition |= has_exact_build;
        }
        Ok(comparison)
    }

    fn compare_one(
        &self,
        compiled: &Compiled,
        reference: &Reference,
        same_edition: Option<&Reference>,
        names: Names,
    ) -> Result<Finding> {
        let modules = [compiled.build.ir()?];
        let (program, lines) = (Program::parse(&modules), Lines::of(&modules[0]));
        let bundle = Bundle { compiled, program: &program, lines: &lines, names };
        let mut finding = Finding { lines_with_code: lines.with_code(), ..Finding::default() };
        let exact = [reference]
            .into_iter()
            .chain(same_edition)
            .find(|it| it.has_only_edition(compiled.edition));
        if let Some(exact) = exact {
            finding.under_its_edition = self.difference(exact, &bundle);
        } else if names.drops.is_none() {
            bail!(Unchecked::Everything);
        }
        let is_of_another_edition = !reference.has_only_edition(compiled.edition);
        if finding.under_its_edition.is_none() && is_of_another_edition && names.drops.is_some() {
            finding.between_editions = self.difference(reference, &bundle);
        }
        Ok(finding)
    }

    fn difference(&self, reference: &Reference, bundle: &Bundle) -> Option<Difference> {
        let Bundle { compiled, program, lines, names } = *bundle;
        let cargos = &Program::parse(&reference.modules);
        let are_of_one_edition = reference.has_only_edition(compiled.edition);
        let releases_sooner = compiled.edition >= Edition::E2024;
        let drops = |program| Drops::of(program, names.code, names.drops, releases_sooner);
        let programs =
            Programs { cargos: drops(cargos), bundle: drops(program), lines, are_of_one_edition };
        let mismatch = programs.first_mismatch()?;
        Some(Difference::new(&mismatch, !are_of_one_edition, compiled, self.analyst.sources))
    }

    /// Between editions the comparison has to allow some differences, and a wrong cut must not hide
    /// among them. So this builds the crates under one of the bundle's `editions` too, unless the
    /// `reference` is such a build. Some crates compile only under their own.
    fn same_edition_reference(
        &self,
        draft: &Draft,
        editions: &[Edition],
        crates: &[Crate],
        reference: &Reference,
    ) -> Option<Reference> {
        if editions.iter().any(|&edition| reference.has_only_edition(edition)) {
            return None;
        }
        self.reference(crates, draft, Some(editions[0].max(Edition::E2018))).ok()
    }

    /// Tells whether the user's crates compile at all. That build is kept for the comparison.
    pub fn can_build_reference(&self, draft: &Draft) -> bool {
        self.reference(self.analyst.sources.crates, draft, None).is_ok()
    }

    /// What a bundle of this draft has to equal.
    fn reference(
        &self,
        crates: &[Crate],
        draft: &Draft,
        edition: Option<Edition>,
    ) -> Result<Reference> {
        let inlined = self.analyst.sources.ids_in(draft);
        Request { crates, inlined, edition, compiler: self.compiler, root: self.root }.build()
    }
}

/// What compiles as both 2015 and 2018 means the same in both.
pub fn means_the_same(one: Edition, other: Edition) -> bool {
    one.max(Edition::E2018) == other.max(Edition::E2018)
}
