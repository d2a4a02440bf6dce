//! From a solution to a bundle: the smallest cut that is the same program, and that the judge's
//! compiler builds.

use crate::build::analyst::Analyst;
use crate::build::compiler::{Build, Compiler};
use crate::build::size::largest_parts;
use crate::build::sources::Sources;
use crate::build::{Builder, Built, MESSAGES_SHOWN, too_new};
use crate::crates::{Crate, Credit, Target};
use crate::cut::absent::without_absent_types;
use crate::cut::probe::{Probed, probe};
use crate::cut::{Cut, Depth, cut};
use crate::draft::Draft;
use crate::link::assemble;
use crate::printing::refuse_two_ways;
use crate::seal::{self, sealed};
use crate::syntax::code::Files;
use crate::verify::{Finding, Verifier};
use anyhow::{Result, anyhow, bail};
use itertools::Itertools;
use judge_kit::judges::{Edition, Judge};
use std::collections::HashMap;
use std::{fmt, thread};

/// A compiler at most this many releases from the judge's takes nearly the same programs.
const FEW_RELEASES: u32 = 12;

pub struct Check<'a> {
    pub crates: &'a [Crate],
    pub judge: &'a Judge,
    pub target: &'a Target,
    pub compiler: &'a Compiler,
    /// Today's compiler, which has the lints that the probe needs.
    pub installed: &'a Compiler,
    /// Whether to build under edition 2015 in full, as well as 2018.
    pub thorough: bool,
    /// If Cargo cannot build the solution either, a failure is not the cutting's fault.
    pub cargo_builds_it: bool,
}

pub struct Bundle {
    pub text: String,
    /// Under each edition that took it.
    pub builds: Vec<(Edition, Build)>,
    /// Other people's crates in it.
    pub credits: Vec<Credit>,
    /// The judge's compiler was not at hand, and this shows too little in its place.
    pub needs_judges_compiler: bool,
}

/// What the user should be told, whether or not there is a bundle.
#[derive(Clone, Default)]
pub struct Remarks {
    pub warnings: Vec<String>,
    pub notes: Vec<String>,
}

/// What is known of a bundle's code.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Assurance {
    /// It compiles to the same code as the user's own files.
    SameCode,
    /// A warning says why.
    Unchecked,
}

impl fmt::Display for Assurance {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Assurance::SameCode => "same program as `cargo build`",
            Assurance::Unchecked => "NOT compared with `cargo build`",
        })
    }
}

/// The cuts in the order in which they are tried.
#[derive(Clone, Copy, PartialEq)]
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

impl Check<'_> {
    pub fn bundle(&self, remarks: &mut Remarks) -> Result<(Bundle, Assurance)> {
        let mut files = Files::default();
        let whole = assemble(self.crates, self.target, &mut files)?;
        if !whole.features_used.is_empty() {
            remarks.notes.push(format!(
                "a judge sets no feature, and the solution is bundled as it is with `{}` on; see --no-default-features",
                whole.features_used.join("`, `")
            ));
        }
        let sources = Sources { crates: self.crates, files: &files };
        let [installed, compiler] =
            [self.installed, self.compiler].map(|rustc| rustc.with_cfg(&self.target.cfg));
        let analyst = Analyst::new(&whole, &installed, &compiler, sources)?;
        let (target, thorough) = (self.target, self.thorough);
        let limit = self.judge.limit.map(|limit| limit.saturating_sub(seal::ROOM));
        let builder = Builder { compiler: &compiler, analyst: &analyst, target, limit, thorough };
        let verifier = Verifier { analyst: &analyst, compiler: &installed, root: &target.root };
        let (cut, built, assurance) =
            self.smallest_sound_cut(&whole, &builder, &verifier, remarks)?;
        remarks.warnings.extend(refuse_two_ways(&cut.draft, &analyst)?);
        let needs_judges_compiler = !self.stand_in_for_judges_compiler(&built, &analyst)?;
        remarks.warnings.extend(built.warnings);
        if built.is_minified {
            remarks.notes.push("the libraries are minified, since it was over the limit".into());
        }
        let text = sealed(&built.draft.code.text);
        let size = text.len();
        if let Some(limit) = self.judge.limit.filter(|&limit| size > limit) {
            let parts = largest_parts(&built.draft, &cut.causes, &files);
            bail!(
                "it is {size} bytes, and the limit on {} is {limit}. Its largest parts:{parts}",
                self.judge.name
            );
        }
        let credits = sources
            .crates_in(&built.draft)
            .into_iter()
            .filter_map(|krate| krate.credit.clone())
            .collect_vec();
        Ok((Bundle { text, builds: built.builds, credits, needs_judges_compiler }, assurance))
    }

    /// If the judge's compiler is older than ours, refuses what it is known to lack. Tells whether
    /// that is enough to go by.
    fn stand_in_for_judges_compiler(&self, built: &Built, analyst: &Analyst) -> Result<bool> {
        let ours = self.compiler.version;
        let Some(judges) = self.judge.rustc.filter(|judges| judges.minor < ours.minor) else {
            return Ok(true);
        };
        let (edition, _) = built.builds[built.builds.len() - 1];
        let findings = too_new::find(&built.draft, edition, judges, analyst)?;
        if !findings.messages.is_empty() {
            let shown = findings.messages.iter().take(MESSAGES_SHOWN).join("\n");
            bail!("{} has Rust {judges}, which would not compile it:\n{shown}", self.judge.name);
        }
        Ok(findings.has_clippy && ours.minor - judges.minor <= FEW_RELEASES)
    }

    fn smallest_sound_cut(
        &self,
        whole: &Draft,
        builder: &Builder,
        verifier: &Verifier,
        remarks: &mut Remarks,
    ) -> Result<(Cut, Built, Assurance)> {
        let by_names = cut(whole, Depth::ByNames)?;
        let has_libraries = by_names.draft.libraries() < by_names.draft.code.text.len();
        let probed = if has_libraries { probe(&by_names.draft, builder.analyst)? } else { None };
        let (mut tried, mut first_fault, mut first_error) = (Vec::new(), None, None);
        for step in Step::ALL {
            let cut = step.apply(whole, &by_names, probed.as_ref())?;
            if tried.contains(&cut.draft.code.text) {
                continue;
            } else if let Some(refusal) = builder.refusal(&cut.draft) {
                // Every larger cut holds it too. It may be why a smaller one did not compile.
                return Err(match first_error {
                    Some(error) if !self.cargo_builds_it => error,
                    _ => anyhow!(refusal),
                });
            }
            tried.push(cut.draft.code.text.clone());
            let (finding, built) = thread::scope(|scope| {
                let comparing = scope.spawn(|| verifier.compare(&cut.draft));
                let built = builder.build(&cut.draft);
                (comparing.join().expect("comparing does not panic"), built)
            });
            let (built, assurance) = match (finding?, built) {
                // Only a bundle that is shown to be right may be cut so boldly.
                (Finding::Wrong(_) | Finding::Unknown(_), _) | (_, Err(_))
                    if step == Step::WithoutAbsentTypes =>
                {
                    tried.clear();
                    continue;
                }
                (Finding::Wrong(how), built) => {
                    first_error = first_error.or(built.err());
                    first_fault.get_or_insert(how);
                    continue;
                }
                (Finding::Unknown(_), Err(error)) if self.cargo_builds_it => {
                    first_fault.get_or_insert("does not compile".into());
                    first_error.get_or_insert(error);
                    continue;
                }
                (_, Err(error)) => return Err(first_error.unwrap_or(error)),
                (Finding::Unknown(why), Ok(built)) => {
                    remarks
                        .warnings
                        .push(format!("it could not be compared with `cargo build`: {why}"));
                    (built, Assurance::Unchecked)
                }
                (Finding::Same, Ok(built)) => (built, Assurance::SameCode),
            };
            if let Some(fault) = first_fault {
                remarks.notes.push(format!("{}, since the smallest cut {fault}", step.describe()));
            }
            return Ok((cut, built, assurance));
        }
        Err(first_error.unwrap_or(anyhow!("the bundle {}", first_fault.unwrap_or_default())))
    }
}
