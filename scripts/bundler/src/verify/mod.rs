//! Step 5: checks that a bundle is the program that Cargo builds.
//!
//! A wrong bundle may still compile: a call finds another `impl`, a `Drop` is cut, a macro's name
//! finds another macro, or the judge's edition holds a lock for longer. So rustc compiles the
//! bundle and the user's crates (the *reference*) to LLVM IR, and all the code that `main` reaches
//! is compared.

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
    /// The uses of `line!` and the like inside macros, if both sides had to have them replaced by
    /// constants.
    pub location_macros: Vec<Origin>,
    /// The lines of the bundle that the program can reach.
    pub lines_with_code: HashSet<usize>,
    /// Only the cut was checked, and not the edition, since this rustc's drops cannot be
    /// recognised.
    pub is_under_one_edition: bool,
}

/// The result of comparing a bundle under one edition.
#[derive(Default)]
struct Finding {
    lines_with_code: HashSet<usize>,
    /// A difference from the user's crates built under the same edition. The bundler is to blame.
    under_its_edition: Option<Difference>,
    /// A difference from the user's crates built under their own editions.
    between_editions: Option<Difference>,
}

/// The internal names of rustc that the comparison needs.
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
    /// The installed rustc, with the judge's cfgs.
    pub compiler: &'a Compiler,
    /// The workspace's folder.
    pub root: &'a Path,
}

impl Verifier<'_> {
    /// Compares a draft under each of `editions`. An error means that it could not be compared.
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
                // This replaces any other difference, since it can name the cause.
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
        // The value of a `line!` may be all that differs, so try again with constants on both
        // sides.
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
        // If a reference of the bundle's edition matches, the cut is right. Any difference that is
        // left after the loop then comes from the edition.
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

    /// A second reference, built under one of the bundle's `editions`. It can be compared word for
    /// word, so a wrong cut cannot hide in what the comparison between editions allows. `None` if
    /// `reference` is already such a build, or if this one fails.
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

    /// Tells whether the user's crates compile. The build is cached for the comparison.
    pub fn can_build_reference(&self, draft: &Draft) -> bool {
        self.reference(self.analyst.sources.crates, draft, None).is_ok()
    }

    /// Builds the crates that a bundle of this draft has to equal, under `edition` or else their
    /// own.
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
