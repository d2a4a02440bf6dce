//! The search for the smallest cut that the judge's compiler builds, and that is the same program.

use crate::build::{Builder, Built, MESSAGES_SHOWN, too_new};
use crate::cut::absent::without_absent_types;
use crate::cut::probe::{Probed, probe};
use crate::cut::{Cut, Depth, cut};
use crate::draft::Draft;
use crate::threads::both;
use crate::verify::{Comparison, Difference, Verifier, means_the_same};
use anyhow::{Error, Result, anyhow, bail};
use itertools::Itertools;
use judge_kit::judges::{Edition, Judge};
use std::collections::HashMap;

/// A compiler at most this many releases from the judge's takes nearly the same programs.
const FEW_RELEASES: u32 = 12;

/// The cuts in the order in which they are tried.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Step {
    /// A bolder try, whose failure is not worth a note.
    WithoutAbsentTypes,
    Smallest,
    ByNames,
    SparingImpls,
    ByLibraries,
    Uncut,
}

impl Step {
    const ALL: [Step; 6] = [
        Step::WithoutAbsentTypes,
        Step::Smallest,
        Step::ByNames,
        Step::SparingImpls,
        Step::ByLibraries,
        Step::Uncut,
    ];

    fn describe(self) -> &'static str {
        match self {
            Step::WithoutAbsentTypes | Step::Smallest => {
                "the libraries are cut as far as they can be"
            }
            Step::ByNames => "the libraries are cut by names only",
            Step::SparingImpls => "each module that is used keeps all its macro calls and impls",
            Step::ByLibraries => "each library that is used is bundled uncut",
            Step::Uncut => "the whole text is bundled uncut",
        }
    }

    fn apply(self, whole: &Draft, by_names: &Cut, probed: Option<&Probed>) -> Result<Cut> {
        match (self, probed) {
            (Step::WithoutAbsentTypes, Some(probed)) => cut(
                &without_absent_types(&by_names.draft, &probed.present)?,
                Depth::ByProbe(&probed.unused),
            ),
            (Step::Smallest, Some(probed)) => cut(&by_names.draft, Depth::ByProbe(&probed.unused)),
            (Step::WithoutAbsentTypes | Step::Smallest | Step::ByNames, _) => Ok(by_names.clone()),
            (Step::SparingImpls, _) => cut(whole, Depth::SparingImpls),
            (Step::ByLibraries, _) => cut(whole, Depth::ByLibraries),
            (Step::Uncut, _) => Ok(Cut { draft: whole.clone(), causes: HashMap::new() }),
        }
    }
}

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
    pub needs_judges_compiler: bool,
    /// Why a smaller cut was not taken.
    pub note: Option<String>,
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

impl Fault {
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
    /// Tries ever larger cuts. If none is sound, gives what is wrong with the smallest.
    pub fn smallest_sound_cut(&self) -> Result<Result<Sound, Unsound>> {
        let by_names = cut(self.whole, Depth::ByNames)?;
        let has_libraries = by_names.draft.libraries() < by_names.draft.code.text.len();
        let probed =
            if has_libraries { probe(&by_names.draft, self.builder.analyst)? } else { None };

        let mut tried = Vec::new();
        let mut smallest: Option<Unsound> = None;
        for step in Step::ALL {
            let cut = step.apply(self.whole, &by_names, probed.as_ref())?;
            let is_bold = step == Step::WithoutAbsentTypes;
            if tried.contains(&cut.draft.code.text) || is_bold && probed.is_none() {
                continue;
            }
            let draft = cut.draft.clone();
            let fault = match self.try_cut(cut) {
                Ok(sound) if sound.comparison.is_err() => return self.uncompared(sound),
                Ok(sound) => {
                    let why = |it: Unsound| {
                        format!(
                            "{}, since the smallest cut {}",
                            step.describe(),
                            it.fault.summary()
                        )
                    };
                    return Ok(Ok(Sound { note: smallest.map(why), ..sound }));
                }
                Err(fault) => fault,
            };
            let is_in_every_cut = match &fault {
                Fault::Refused(_) => true,
                // The probe has shown that today's rustc lacks nothing in this cut.
                Fault::DoesNotBuild(_) => {
                    probed.is_some() && draft.code.text == by_names.draft.code.text
                }
                Fault::Differs(differences) => !differences[0].temporaries.is_empty(),
            };
            if is_bold && !is_in_every_cut {
                continue;
            }
            tried.push(draft.code.text.clone());
            // What is in every cut may be why a smaller one failed.
            let is_the_cause =
                is_in_every_cut && self.cargo_builds_it && !matches!(fault, Fault::DoesNotBuild(_));
            if smallest.is_none() || is_the_cause {
                smallest = Some(Unsound { draft, fault });
            }
            if is_in_every_cut {
                break;
            }
        }
        Ok(Err(smallest.expect("one cut at least is tried")))
    }

    /// With no comparison to go by, only a cut that cannot be wrong will do.
    fn uncompared(&self, smaller: Sound) -> Result<Result<Sound, Unsound>> {
        let cut = cut(self.whole, Depth::ByLibraries)?;
        if cut.draft.code.text == smaller.cut.draft.code.text {
            return Ok(Ok(smaller));
        }
        let draft = cut.draft.clone();
        let note =
            format!("{}, since a smaller cut could not be checked", Step::ByLibraries.describe());
        Ok(match self.try_cut(cut) {
            Ok(sound) => Ok(Sound { note: Some(note), ..sound }),
            Err(fault) => Err(Unsound { draft, fault }),
        })
    }

    fn try_cut(&self, cut: Cut) -> Result<Sound, Fault> {
        if let Some(reason) = self.builder.refusal(&cut.draft) {
            return Err(Fault::Refused(reason));
        }
        let (reference, built) =
            both(|| self.verifier.reference(&cut.draft), || self.builder.build(&cut.draft));
        let mut built = built.map_err(Fault::DoesNotBuild)?;

        // This is the text that will be written: repaired, and minified if it had to be.
        let mut editions = built.builds.iter().map(|&(edition, _)| edition).collect_vec();
        if editions.starts_with(&[Edition::E2015, Edition::E2018]) {
            editions.remove(0);
        }
        let (is_enough, comparison) = both(
            || self.stand_in_for_judges_compiler(&built),
            || self.verifier.compare(&built.draft, &editions, &reference?),
        );
        let needs_judges_compiler = !is_enough.map_err(Fault::DoesNotBuild)?;

        if let Ok(Comparison { differences, .. }) = &comparison {
            let differs =
                |edition| differences.iter().any(|it| means_the_same(it.edition, edition));
            built.builds.retain(|&(edition, _)| !differs(edition));
            if built.builds.is_empty() {
                return Err(Fault::Differs(differences.clone()));
            }
        }
        Ok(Sound { cut, built, comparison, needs_judges_compiler, note: None })
    }

    /// If the judge's compiler is older than ours, refuses what it is known to lack. Tells whether
    /// that is enough to go by.
    fn stand_in_for_judges_compiler(&self, built: &Built) -> Result<bool> {
        let ours = self.builder.compiler.version;
        let Some(judges) = self.judge.rustc.filter(|judges| judges.minor < ours.minor) else {
            return Ok(true);
        };
        let (edition, _) = built.builds[built.builds.len() - 1];
        let findings = too_new::find(&built.draft, edition, judges, self.builder.analyst)?;
        if !findings.messages.is_empty() {
            let shown = findings.messages.iter().take(MESSAGES_SHOWN).join("\n");
            bail!("{} has Rust {judges}, which would not compile it:\n{shown}", self.judge.name);
        }
        Ok(findings.covers_std && ours.minor - judges.minor <= FEW_RELEASES)
    }
}
