//! Runs the steps in order, and again after each rewrite. It returns a bundle, with its warnings
//! and notes.

mod advice;
mod force;
mod size;

use crate::analyst::Analyst;
use crate::assurance::{Assurance, Remarks};
use crate::build::Builder;
use crate::build::compiler::{Build, Compiler};
use crate::crates::{Crate, Credit, Target};
use crate::cut::steps::Cuts;
use crate::cut::{Depth, cut};
use crate::draft::Draft;
use crate::failure::{Failure, refusal};
use crate::link::assemble;
use crate::printing::{self, Printing};
use crate::rewrite::{Rewritten, migrate, rewrite};
use crate::seal::{self, sealed};
use crate::search::{Candidate, FailedCut, Fault, Search};
use crate::short_reader;
use crate::sources::Sources;
use crate::stage::Stage;
use crate::syntax::cfg;
use crate::syntax::code::Files;
use crate::threads::both;
use crate::unchecked::{self, Unchecked};
use crate::verify::Verifier;
use advice::advice;
use anyhow::{Result, bail};
use itertools::Itertools;
use judge_kit::judges::{Edition, Judge};

/// An attempt may rewrite as little as one expression, so a file can need many.
const MOST_ATTEMPTS: usize = 30;

#[derive(Clone, Copy)]
pub struct Check<'a> {
    pub crates: &'a [Crate],
    pub judge: &'a Judge,
    pub target: &'a Target,
    /// The judge's rustc if it is installed, and otherwise `stand_in`.
    pub compiler: &'a Compiler,
    /// The rustc that Cargo builds the solution with. It has the lints that the cut needs.
    pub installed: &'a Compiler,
    /// The same rustc with unstable features off, as on a judge.
    pub stand_in: &'a Compiler,
    /// Whether to build under edition 2015 in full, as well as 2018.
    pub thorough: bool,
    /// `--force`: a bundle is wanted even if it fails a check.
    pub force: bool,
    /// Called at the start of each stage.
    pub progress: &'a (dyn Fn(Stage) + Sync),
}

pub struct Bundle {
    pub text: String,
    /// One for each edition under which it compiles.
    pub builds: Vec<(Edition, Build)>,
    /// Other people's crates in it.
    pub credits: Vec<Credit>,
    pub assurance: Assurance,
    /// The judge's rustc is not installed, and the other checks cannot make up for that.
    pub needs_judges_compiler: bool,
    /// Empty unless it was forced.
    pub failures: Vec<Failure>,
}

/// A bundle that compiles, though it may fail other checks. Or else why there is none.
type Outcome = Result<Bundle, Failure>;

/// How far an attempt got, from worst to best.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Progress {
    /// It does not build, or could not be compared.
    Nowhere,
    Builds,
    /// It is the same program under this many of the judge's editions.
    IsRight(usize),
}

enum Attempt {
    /// The sources have to change before any cut is tried.
    NeedsChanges(Rewritten),
    Finished(Box<Finished>),
}

struct Finished {
    outcome: Outcome,
    remarks: Remarks,
    progress: Progress,
    /// The sources for the next attempt, if a rewrite may help.
    rewritten: Option<Rewritten>,
}

impl Check<'_> {
    pub fn bundle(&self, remarks: &mut Remarks) -> Result<Bundle> {
        match self.best_attempt(remarks)? {
            Ok(bundle) if bundle.failures.is_empty() || self.force => Ok(bundle),
            Ok(bundle) => Err(refusal(&bundle.failures)),
            // No compiler takes it, so there is nothing to force.
            Err(failure) if !self.cargo_builds_it() => bail!("{failure}"),
            Err(failure) if self.force => force::best_file(self, failure, remarks),
            Err(failure) => Err(refusal(&[failure])),
        }
    }

    fn cargo_builds_it(&self) -> bool {
        self.crates[0].is_built_by_cargo
    }

    fn crates_with_cargos_cfgs(&self) -> Vec<Crate> {
        let mut crates = self.crates.to_vec();
        for krate in &mut crates {
            krate.cfgs.extend(self.target.cargos_cfg.iter().cloned());
        }
        crates
    }

    /// The judge's size limit, less the room for the bundle's last line.
    fn limit(&self) -> Option<usize> {
        self.judge.limit.map(|limit| limit.saturating_sub(seal::ROOM))
    }

    /// Rewrites the sources and tries again, until no rewrite is left or one makes the result
    /// worse.
    fn best_attempt(&self, remarks: &mut Remarks) -> Result<Outcome> {
        let crates = self.crates_with_cargos_cfgs();
        let short = if self.cargo_builds_it() { short_reader::put_in(&crates) } else { None };
        let mut attempt = match short {
            Some(short) => self.attempt(&short, Some(&crates))?,
            None => self.attempt(&crates, None)?,
        };
        let mut best: Option<Finished> = None;
        // The places that are rewritten in the best attempt, and those since.
        let (mut places, mut later_places) = (Vec::new(), Vec::new());
        for _ in 1..MOST_ATTEMPTS {
            let rewritten = match attempt {
                Attempt::NeedsChanges(rewritten) => Some(rewritten),
                Attempt::Finished(mut next) => {
                    if best.as_ref().is_some_and(|best| next.progress < best.progress) {
                        break;
                    }
                    places.append(&mut later_places);
                    let rewritten = next.rewritten.take();
                    best = Some(*next);
                    rewritten
                }
            };
            let Some(rewritten) = rewritten else { break };
            later_places.extend(rewritten.places);
            attempt = self.attempt(&rewritten.crates, None)?;
        }
        let Some(best) = best else {
            return Ok(Err(Failure::new("the fixes for the judge's edition never end", "")));
        };
        *remarks = best.remarks;
        let is_written = best.outcome.as_ref().is_ok_and(|it| it.failures.is_empty() || self.force);
        if is_written && !places.is_empty() {
            // After a line's first rewrite, its columns are no longer the file's.
            let mut firsts = places.iter().unique_by(|place| place.rsplit_once(':').map(|it| it.0));
            let places = firsts.join(", ");
            remarks.notes.push(format!(
                "rewritten in the bundle, to mean the same under the judge's edition: {places}"
            ));
        }
        Ok(best.outcome)
    }

    /// If `crates` have the short reader, `with_judge_io` are the same crates with judge-io, to
    /// fall back on. It returns an error only if the crates cannot be joined into one text.
    fn attempt(&self, crates: &[Crate], with_judge_io: Option<&[Crate]>) -> Result<Attempt> {
        (self.progress)(Stage::Cutting);
        let mut files = Files::default();
        let whole = assemble(crates, self.target, &mut files)?;
        let sources = Sources { crates, files: &files };
        Ok(self.cut_and_check(&whole, sources, with_judge_io).unwrap_or_else(|error| {
            Attempt::Finished(Box::new(Finished {
                outcome: Err(Failure::of_the_tool(&error)),
                remarks: Remarks::default(),
                progress: Progress::Nowhere,
                rewritten: None,
            }))
        }))
    }

    fn cut_and_check(
        &self,
        whole: &Draft,
        sources: Sources,
        with_judge_io: Option<&[Crate]>,
    ) -> Result<Attempt> {
        let Check { judge, target, thorough, force, progress, .. } = *self;
        let [installed, compiler] =
            [self.installed, self.compiler].map(|rustc| rustc.with_cfg(&target.cfg));
        let analyst = &Analyst::new(whole, &installed, &compiler, sources)?;
        let by_names = cut(whole, Depth::ByNames)?;
        let verifier = Verifier { analyst, compiler: &installed, root: &target.root };
        let (changed, cuts) = both(
            || self.changes_before_cutting(&by_names.draft, &verifier, with_judge_io),
            || Cuts::of(whole, &by_names, analyst),
        );
        if let Some(changed) = changed? {
            return Ok(Attempt::NeedsChanges(changed));
        }
        let limit = self.limit();
        let builder = Builder { compiler: &compiler, sources, target, limit, thorough, progress };
        let search = Search { whole, judge, builder, verifier, force };
        let found = search.smallest_correct_cut(&cuts?)?;

        let (progress, rewritten) = self.next_step(&found, analyst)?;
        let mut remarks =
            Remarks { notes: self.settings_used(whole, sources), ..Remarks::default() };
        let outcome = match found {
            Ok(candidate) => Ok(self.finish(candidate, analyst, &mut remarks)?),
            Err(FailedCut { draft, fault }) => match fault {
                Fault::Fails(candidate) => {
                    Ok(self.finish(search.cut_to_force(*candidate)?, analyst, &mut remarks)?)
                }
                Fault::DoesNotCompile(errors) => {
                    Err(search.compilers().explain(&draft, &errors)?)
                }
                Fault::Refused(reason) => {
                    Err(Failure::new("it does not compile as one file", reason))
                }
                Fault::Broken(error) => Err(Failure::of_the_tool(&error)),
            },
        };
        Ok(Attempt::Finished(Box::new(Finished { outcome, remarks, progress, rewritten })))
    }

    /// The crates to start again with, if the short reader does not suit the program, or if older
    /// code needs the fixes of `cargo fix --edition`.
    fn changes_before_cutting(
        &self,
        draft: &Draft,
        verifier: &Verifier,
        with_judge_io: Option<&[Crate]>,
    ) -> Result<Option<Rewritten>> {
        if let Some(crates) = with_judge_io {
            let suits = short_reader::suits(draft, verifier.analyst.sources)?;
            if !suits || !verifier.can_build_reference(draft) {
                return Ok(Some(Rewritten { crates: crates.to_vec(), places: Vec::new() }));
            }
        }
        migrate(draft, self.target.newest(), verifier.analyst)
    }

    /// How far a search got, and the rewritten sources to try next.
    fn next_step(
        &self,
        found: &Result<Candidate, FailedCut>,
        analyst: &Analyst,
    ) -> Result<(Progress, Option<Rewritten>)> {
        let mut wrong = self.target.editions.clone();
        let (draft, candidate) = match found {
            Ok(candidate) => (&candidate.cut.draft, Some(candidate)),
            Err(FailedCut { draft, fault: Fault::Fails(candidate) }) => (draft, Some(&**candidate)),
            Err(FailedCut { draft, .. }) => (draft, None),
        };
        let (mut progress, mut differences) = (Progress::Nowhere, &[][..]);
        if let Some(candidate) = candidate {
            let right = candidate.right_editions();
            wrong.retain(|edition| !right.contains(edition));
            if let Ok(comparison) = &candidate.comparison {
                differences = &comparison.differences;
                progress = if right.is_empty() {
                    Progress::Builds
                } else {
                    Progress::IsRight(right.len())
                };
            }
        }
        Ok((progress, rewrite(draft, &wrong, differences, self.target.rustc, analyst)?))
    }

    /// A note for each feature and `--cfg` that is on here, and not on the judge.
    fn settings_used(&self, whole: &Draft, sources: Sources) -> Vec<String> {
        let mut notes = Vec::new();
        if !whole.features_used.is_empty() {
            notes.push(format!(
                "a judge sets no feature, and the solution is bundled as it is with `{}` on; see --no-default-features",
                whole.features_used.join("`, `")
            ));
        }
        for setting in &self.target.cargos_cfg {
            if sources.files.texts().any(|text| cfg::is_asked(setting, text)) {
                notes.push(format!(
                    "the judge does not set `--cfg {setting}`, and the solution is bundled as it is with that on; see Cargo's `rustflags`"
                ));
            }
        }
        notes
    }

    /// Makes the bundle from the chosen cut, and runs the checks that only that cut needs.
    fn finish(
        &self,
        candidate: Candidate,
        analyst: &Analyst,
        remarks: &mut Remarks,
    ) -> Result<Bundle> {
        let (sources, mut failures) = (analyst.sources, Vec::new());
        if !candidate.version_check.new_features.is_empty() {
            let new_features = &candidate.version_check.new_features;
            failures.push(Failure::of_new_features(self.judge, new_features, None, sources));
        }
        failures.extend(candidate.difference().map(Failure::of_a_difference));
        let assurance = Assurance::of(&candidate, sources, remarks);
        let Candidate { cut, built, comparison, version_check, note, is_an_unchecked_cut } =
            candidate;
        if is_an_unchecked_cut {
            failures
                .push(Failure::new("its libraries are cut, and the cut could not be checked", ""));
        }
        match printing::check(&cut.draft, analyst)? {
            Printing::InOneWay => {}
            Printing::InTwoWays(failure) => failures.push(failure),
            Printing::Unknown(cause) => {
                remarks.add_skipped_check("it was not checked to print in one way only", &cause)
            }
        }
        failures.extend(size::failure(&built.draft, &cut.causes, self.judge, sources.files));

        remarks.notes.extend(note);
        if version_check.is_clippy_unknown {
            remarks.unchecked.push(Unchecked::StdVersion);
        }
        remarks.warnings.extend(unchecked::warning(&remarks.unchecked, self.installed.version));
        remarks.warnings.extend(built.warnings);
        let lines_with_code =
            comparison.as_ref().ok().map(|comparison| &comparison.lines_with_code);
        advice(&built.draft, lines_with_code, self.target, sources, remarks)?;
        if built.is_minified {
            remarks.notes.push("the libraries are minified, since it was over the limit".into());
        }
        Ok(Bundle {
            text: sealed(&built.draft.code.text),
            credits: sources.credits_in(&built.draft),
            builds: built.builds,
            assurance,
            needs_judges_compiler: version_check.needs_judges_compiler,
            failures,
        })
    }
}
