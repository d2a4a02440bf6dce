//! The search for the smallest cut that the judge's compiler builds, and that is the same program.

use crate::build::too_new::{self, Findings};
use crate::build::{Builder, Built};
use crate::cut::steps::{Cuts, Step};
use crate::cut::{Cut, Depth, cut};
use crate::draft::Draft;
use crate::listing;
use crate::threads::both;
use crate::verify::{Comparison, Difference, Verifier, means_the_same};
use anyhow::{Error, Result, anyhow, bail};
use itertools::Itertools;
use judge_kit::judges::{Edition, Judge};

/// A compiler at most this many releases from the judge's takes nearly the same programs.
const FEW_RELEASES: u32 = 12;

pub struct Search<'a> {
    pub whole: &'a Draft,
    pub judge: &'a Judge,
    pub builder: Builder<'a>,
    pub verifier: Verifier<'a>,
    /// If Cargo cannot build the solution either, a failure is not the cutting's fault.
    pub cargo_builds_it: bool,
}

/// A cut that builds, and is not known to be wrong.
pub struct Sound {
    pub cut: Cut,
    /// With only the editions under which it is right.
    pub built: Built,
    /// Or else why it could not be compared.
    pub comparison: Result<Comparison>,
    pub age: Age,
    /// Why a smaller cut was not taken.
    pub note: Option<String>,
}

/// What follows from the age of the judge's compiler.
#[derive(Default)]
pub struct Age {
    /// The methods that its std lacks, where a call finds a trait's in the bundle.
    pub supplied: Vec<String>,
    /// It was not at hand, and too little is known in its place.
    pub needs_judges_compiler: bool,
    pub is_clippy_unknown: bool,
}

pub struct Unsound {
    pub draft: Draft,
    pub fault: Fault,
}

pub enum Fault {
    /// It has something that one file cannot hold.
    Refused(String),
    DoesNotBuild(Error),
    /// One for each edition, and at least one.
    Differs(Vec<Difference>),
}

impl Unsound {
    fn is_in_every_larger_cut(&self, cuts: &Cuts) -> bool {
        match &self.fault {
            Fault::DoesNotBuild(_) => cuts.is_complete(&self.draft),
            fault => fault.is_not_the_cuts(),
        }
    }
}

impl Fault {
    /// Tells whether the cause is known to lie elsewhere than in the cutting.
    fn is_not_the_cuts(&self) -> bool {
        match self {
            Fault::Refused(_) => true,
            Fault::DoesNotBuild(_) => false,
            Fault::Differs(differences) => differences.iter().all(|it| it.is_caused_by_the_edition),
        }
    }

    /// Why the cut of this larger step was taken.
    fn note_for(&self, step: Step) -> String {
        format!("{}, since the smallest cut {}", step.describe(), self.summary())
    }

    /// What is said of a cut that has it.
    fn summary(&self) -> String {
        match self {
            Fault::Differs(differences) => {
                format!("is another program than Cargo's, in `{}`", differences[0].function)
            }
            _ => "does not compile".into(),
        }
    }

    pub fn into_error(self) -> Error {
        let summary = self.summary();
        match self {
            Fault::Refused(reason) => anyhow!(reason),
            Fault::DoesNotBuild(error) => error,
            Fault::Differs(differences) => match &differences[0].place {
                Some(place) => anyhow!("the bundle {summary}\n{place}"),
                None => anyhow!("the bundle {summary}"),
            },
        }
    }
}

impl Search<'_> {
    /// Tries ever larger cuts, until one is sound or no larger one can be.
    pub fn smallest_sound_cut(&self, cuts: &Cuts) -> Result<Result<Sound, Unsound>> {
        let mut failures: Vec<Unsound> = Vec::new();
        for step in Step::ALL {
            let Some(cut) = cuts.at(step)? else { continue };
            if failures.iter().any(|failed| failed.draft.code.text == cut.draft.code.text) {
                continue;
            }
            match self.try_cut(cut) {
                Ok(sound) if sound.comparison.is_err() => return self.uncompared(sound),
                Ok(mut sound) => {
                    sound.note = failures.first().map(|smallest| smallest.fault.note_for(step));
                    return Ok(Ok(sound));
                }
                Err(failure) if failure.is_in_every_larger_cut(cuts) => {
                    failures.push(failure);
                    break;
                }
                Err(_) if step == Step::WithoutAbsentTypes => {}
                Err(failure) => failures.push(failure),
            }
        }
        Ok(Err(self.most_telling(failures)))
    }

    /// With no comparison to go by, only a cut that cannot be wrong will do.
    fn uncompared(&self, smaller: Sound) -> Result<Result<Sound, Unsound>> {
        let cut = cut(self.whole, Depth::ByLibraries)?;
        if cut.draft.code.text == smaller.cut.draft.code.text {
            return Ok(Ok(smaller));
        }
        let note =
            format!("{}, since a smaller cut could not be checked", Step::ByLibraries.describe());
        Ok(self.try_cut(cut).map(|sound| Sound { note: Some(note), ..sound }))
    }

    /// The smallest cut's, unless the last has something that cannot be bundled, or that the edition
    /// changes. That may be just what the smaller ones lacked.
    fn most_telling(&self, mut failures: Vec<Unsound>) -> Unsound {
        let last = failures.len() - 1;
        let is_the_cause = self.cargo_builds_it && failures[last].fault.is_not_the_cuts();
        failures.swap_remove(if is_the_cause { last } else { 0 })
    }

    fn try_cut(&self, cut: Cut) -> Result<Sound, Unsound> {
        let draft = cut.draft.clone();
        self.build_and_compare(cut).map_err(|fault| Unsound { draft, fault })
    }

    fn build_and_compare(&self, cut: Cut) -> Result<Sound, Fault> {
        if let Some(reason) = self.builder.refusal(&cut.draft) {
            return Err(Fault::Refused(reason));
        }
        let laid_out = self.builder.lay_out(&cut.draft).map_err(Fault::DoesNotBuild)?;
        let all_editions = &self.builder.target.editions;
        // Most drafts build as they are, so they are examined while the judge's compiler works.
        let (early, built) = both(
            || self.cargo_builds_it.then(|| self.examine(&laid_out.draft, all_editions)),
            || self.builder.build(&laid_out),
        );
        let mut built = built.map_err(Fault::DoesNotBuild)?;
        let editions = built.builds.iter().map(|&(edition, _)| edition).collect_vec();
        let is_as_examined =
            built.draft.code.text == laid_out.draft.code.text && editions == *all_editions;
        let (age, comparison) = match early {
            Some(examined) if is_as_examined => examined,
            _ => self.examine(&built.draft, &editions),
        };
        let age = age.map_err(Fault::DoesNotBuild)?;

        if let Ok(Comparison { differences, .. }) = &comparison {
            let differs =
                |edition| differences.iter().any(|it| means_the_same(it.edition, edition));
            built.builds.retain(|&(edition, _)| !differs(edition));
            if built.builds.is_empty() {
                return Err(Fault::Differs(differences.clone()));
            }
        }
        Ok(Sound { cut, built, comparison, age, note: None })
    }

    /// What today's compiler can tell of a draft. `editions` has the oldest first.
    fn examine(&self, draft: &Draft, editions: &[Edition]) -> (Result<Age>, Result<Comparison>) {
        let distinct = match editions {
            [Edition::E2015, Edition::E2018, ..] => &editions[1..],
            _ => editions,
        };
        both(
            || self.allow_for_its_age(draft, editions[editions.len() - 1]),
            || self.verifier.compare(draft, distinct),
        )
    }

    /// Refuses what the judge's compiler is known to lack, if it was not at hand.
    fn allow_for_its_age(&self, draft: &Draft, edition: Edition) -> Result<Age> {
        let (used, analyst) = (self.builder.compiler.version, self.builder.analyst);
        let todays = self.verifier.compiler.version;
        let Some(judges) =
            self.judge.rustc.filter(|judges| judges.minor < used.minor.max(todays.minor))
        else {
            return Ok(Age::default());
        };
        let was_tried = used.minor <= judges.minor;
        if was_tried && !too_new::may_supply_methods(draft, analyst.sources)? {
            return Ok(Age::default());
        }
        let Findings { novelties, supplied, covers_std, is_clippy_unknown } =
            too_new::find(draft, edition, judges, analyst)?;
        if was_tried {
            return Ok(Age { supplied, needs_judges_compiler: false, is_clippy_unknown });
        }
        if !novelties.is_empty() {
            let shown = listing::errors(too_new::describe(&novelties, analyst.sources.files));
            bail!("{} has Rust {judges}, which would not compile it:\n{shown}", self.judge.name);
        }
        let is_known = used.minor <= too_new::NEWEST_KNOWN.minor;
        let is_near = used.minor - judges.minor <= FEW_RELEASES;
        let is_enough = covers_std && supplied.is_empty() && is_known && is_near;
        Ok(Age { supplied, needs_judges_compiler: !is_enough, is_clippy_unknown })
    }
}
