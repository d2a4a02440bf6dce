//! Finds the smallest cut that the judge's compiler builds and that is the same program as Cargo's.
//!
//! A cut is the bundle with unused code removed. A "larger" cut keeps more code, so it is safer.

use crate::build::{Builder, Built, CompileErrors};
use crate::cut::steps::{Cuts, Step};
use crate::cut::{Cut, Depth, cut};
use crate::draft::Draft;
use crate::threads::both;
use crate::verify::{Comparison, Difference, Verifier, means_the_same};
use crate::version_check::{Compilers, VersionCheck};
use anyhow::{Error, Result};
use itertools::Itertools;
use judge_kit::judges::{Edition, Judge};

pub struct Search<'a> {
    pub whole: &'a Draft,
    pub judge: &'a Judge,
    pub builder: Builder<'a>,
    pub verifier: Verifier<'a>,
    /// `--force`: a cut is wanted even if it fails a check.
    pub force: bool,
}

/// A cut that builds.
pub struct Candidate {
    pub cut: Cut,
    /// The builds under editions that change its meaning are left out, unless that is all of them.
    pub built: Built,
    /// An error if the comparison could not be made.
    pub comparison: Result<Comparison>,
    pub version_check: VersionCheck,
    /// Why a smaller cut was not taken.
    pub note: Option<String>,
    /// `--force` took it without a comparison, since whole libraries are too large or fail a check.
    pub is_an_unchecked_cut: bool,
}

impl Candidate {
    fn differences(&self) -> &[Difference] {
        self.comparison.as_ref().map_or(&[], |comparison| &comparison.differences)
    }

    /// The editions under which it builds and no difference was found.
    pub fn right_editions(&self) -> Vec<Edition> {
        let mut editions = self.built.builds.iter().map(|&(edition, _)| edition).collect_vec();
        for difference in self.differences() {
            editions.retain(|&edition| !means_the_same(difference.edition, edition));
        }
        editions
    }

    /// The first difference, if no edition is right.
    pub fn difference(&self) -> Option<&Difference> {
        if self.right_editions().is_empty() { self.differences().first() } else { None }
    }

    fn is_too_new(&self) -> bool {
        !self.version_check.new_features.is_empty()
    }
}

pub struct FailedCut {
    pub draft: Draft,
    pub fault: Fault,
}

pub enum Fault {
    /// It uses something that one file cannot hold, such as a procedural macro.
    Refused(String),
    DoesNotCompile(CompileErrors),
    /// It builds here, but is too new for the judge, or is another program.
    Fails(Box<Candidate>),
    /// The tool itself failed, as when it cannot build the judge's crates.
    Broken(Error),
}

impl FailedCut {
    /// Tells whether keeping more code cannot help, so that the search can stop.
    fn would_recur_in_larger_cuts(&self, cuts: &Cuts) -> bool {
        match self.fault.difference() {
            Some(_) => self.fault.has_another_cause(),
            None => self.fault.has_another_cause() || cuts.is_complete(&self.draft),
        }
    }
}

impl Fault {
    /// How it differs from Cargo's build. `None` if the judge would not even compile it.
    fn difference(&self) -> Option<&Difference> {
        match self {
            Fault::Fails(candidate) if !candidate.is_too_new() => candidate.difference(),
            _ => None,
        }
    }

    /// Tells whether something other than the cutting is known to be the cause, such as the
    /// edition.
    fn has_another_cause(&self) -> bool {
        match self {
            Fault::Refused(_) => true,
            Fault::Fails(candidate) if !candidate.is_too_new() => {
                candidate.differences().iter().all(|it| it.is_caused_by_the_edition)
            }
            _ => false,
        }
    }

    /// The note that tells the user why the larger cut at `step` was taken.
    fn note_for(&self, step: Step) -> String {
        let fault = match self.difference() {
            Some(it) => format!("is another program than Cargo's, in `{}`", it.function),
            None => "does not compile".into(),
        };
        format!("{}, since the smallest cut {fault}", step.describe())
    }
}

impl Search<'_> {
    /// Tries ever larger cuts, until one passes or keeping more code cannot help.
    pub fn smallest_correct_cut(&self, cuts: &Cuts) -> Result<Result<Candidate, FailedCut>> {
        let mut failures: Vec<FailedCut> = Vec::new();
        for step in Step::ALL {
            let Some(cut) = cuts.at(step)? else { continue };
            if failures.iter().any(|failed| failed.draft.code.text == cut.draft.code.text) {
                continue;
            }
            match self.try_cut(cut) {
                Ok(correct) if correct.comparison.is_err() => {
                    return self.without_comparison(correct);
                }
                Ok(mut correct) => {
                    correct.note = failures.first().map(|smallest| smallest.fault.note_for(step));
                    return Ok(Ok(correct));
                }
                Err(failure) if failure.would_recur_in_larger_cuts(cuts) => {
                    failures.push(failure);
                    break;
                }
                Err(_) if step == Step::WithoutAbsentTypes => {}
                Err(failure) => failures.push(failure),
            }
        }
        Ok(Err(self.failure_to_report(failures)))
    }

    /// An unchecked cut may be wrong, so without a comparison each library that is used goes in
    /// whole.
    fn without_comparison(&self, mut smaller: Candidate) -> Result<Result<Candidate, FailedCut>> {
        let cut = cut(self.whole, Depth::ByLibraries)?;
        if cut.draft.code.text == smaller.cut.draft.code.text {
            return Ok(Ok(smaller));
        }
        let whole = self.try_cut(cut);
        if self.force && !whole.as_ref().is_ok_and(|whole| self.fits(whole)) {
            smaller.is_an_unchecked_cut = true;
            return Ok(Ok(smaller));
        }
        let note =
            format!("{}, since a smaller cut could not be checked", Step::ByLibraries.describe());
        Ok(whole.map(|whole| Candidate { note: Some(note), ..whole }))
    }

    /// What `--force` writes in place of a `failed` cut. If that is another program, whole
    /// libraries are safer, unless they make the bundle too large or too new for the judge.
    pub fn cut_to_force(&self, failed: Candidate) -> Result<Candidate> {
        if !self.force || failed.difference().is_none() {
            return Ok(failed);
        }
        match self.build_and_compare(cut(self.whole, Depth::ByLibraries)?) {
            Ok(whole) if self.fits(&whole) && (!whole.is_too_new() || failed.is_too_new()) => {
                Ok(whole)
            }
            _ => Ok(failed),
        }
    }

    fn fits(&self, candidate: &Candidate) -> bool {
        self.builder.limit.is_none_or(|limit| candidate.built.draft.code.text.len() <= limit)
    }

    /// The smallest cut's failure, unless the last one names a cause other than the cutting. The
    /// smaller cuts may then have failed only because they had removed the code with that cause.
    fn failure_to_report(&self, mut failures: Vec<FailedCut>) -> FailedCut {
        let last = failures.len() - 1;
        let is_the_cause = self.cargo_builds_it() && failures[last].fault.has_another_cause();
        failures.swap_remove(if is_the_cause { last } else { 0 })
    }

    /// If not, a failure is not the cutting's fault.
    fn cargo_builds_it(&self) -> bool {
        self.builder.sources.cargo_builds_them()
    }

    pub fn compilers(&self) -> Compilers<'_> {
        Compilers {
            judge: self.judge,
            analyst: self.verifier.analyst,
            used: self.builder.compiler.version,
            installed: self.verifier.compiler.version,
        }
    }

    fn try_cut(&self, cut: Cut) -> Result<Candidate, FailedCut> {
        let draft = cut.draft.clone();
        match self.build_and_compare(cut) {
            Ok(candidate) if candidate.is_too_new() || candidate.difference().is_some() => {
                Err(FailedCut { draft, fault: Fault::Fails(Box::new(candidate)) })
            }
            Ok(candidate) => Ok(candidate),
            Err(fault) => Err(FailedCut { draft, fault }),
        }
    }

    fn build_and_compare(&self, cut: Cut) -> Result<Candidate, Fault> {
        if let Some(reason) = self.builder.refusal(&cut.draft) {
            return Err(Fault::Refused(reason));
        }
        let laid_out = self.builder.lay_out(&cut.draft).map_err(Fault::Broken)?;
        let all_editions = &self.builder.target.editions;
        // Most drafts build as they are, so they are examined while the judge's compiler works.
        let (early, built) = both(
            || self.cargo_builds_it().then(|| self.examine(&laid_out.draft, all_editions)),
            || self.builder.build(&laid_out),
        );
        let built = built.map_err(Fault::Broken)?.map_err(Fault::DoesNotCompile)?;
        let editions = built.builds.iter().map(|&(edition, _)| edition).collect_vec();
        let is_as_examined =
            built.draft.code.text == laid_out.draft.code.text && editions == *all_editions;
        let (version_check, comparison) = match early {
            Some(examined) if is_as_examined => examined,
            _ => self.examine(&built.draft, &editions),
        };
        let version_check = version_check.map_err(Fault::Broken)?;

        let mut candidate = Candidate {
            cut,
            built,
            comparison,
            version_check,
            note: None,
            is_an_unchecked_cut: false,
        };
        let right = candidate.right_editions();
        if !right.is_empty() {
            candidate.built.builds.retain(|(edition, _)| right.contains(edition));
        }
        Ok(candidate)
    }

    /// The two checks that use the installed rustc. `editions` has the oldest first.
    fn examine(
        &self,
        draft: &Draft,
        editions: &[Edition],
    ) -> (Result<VersionCheck>, Result<Comparison>) {
        // Edition 2015 means the same as 2018, so one comparison serves both.
        let distinct = match editions {
            [Edition::E2015, Edition::E2018, ..] => &editions[1..],
            _ => editions,
        };
        both(
            || self.compilers().check_version(draft, editions[editions.len() - 1]),
            || self.verifier.compare(draft, distinct),
        )
    }
}
