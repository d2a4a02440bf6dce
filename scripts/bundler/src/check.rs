//! From a solution to a bundle that the judge's compiler builds and that fits its limit.

use crate::advice::advice;
use crate::assemble::{Draft, Need, assemble};
use crate::code::{Edits, Files, Origin};
use crate::compiler::{Build, Compiler};
use crate::crates::{Crate, CrateId, Credit, Target};
use crate::cut::{Cut, cut};
use crate::layout::minify;
use crate::probe::{Findings, probe};
use anyhow::{Result, anyhow, bail};
use itertools::Itertools;
use judge_kit::judges::{Edition, Judge};
use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::thread;

const MESSAGES_SHOWN: usize = 5;
/// Each kind of error may hide the next, so repairs take a few rounds.
const REPAIRS: usize = 4;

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
}

/// What the user should be told, whether or not there is a bundle.
#[derive(Default)]
pub struct Remarks {
    pub warnings: Vec<String>,
    pub notes: Vec<String>,
    /// Every file that was read.
    pub sources: Vec<PathBuf>,
}

type Builds = Vec<(Edition, Build)>;

impl Check<'_> {
    pub fn bundle(&self, remarks: &mut Remarks) -> Result<Bundle> {
        let mut files = Files::default();
        let whole = assemble(self.crates, self.target, &mut files)?;
        remarks.sources.extend(files.paths());
        let checker = Checker { check: self, files };
        let by_names = cut(&whole, None)?;
        let (smallest, is_probed) = checker.by_probe(&by_names)?;
        let larger = match is_probed {
            true => Some((
                &by_names.draft,
                "the smallest cut does not compile, so the libraries are cut by names only",
            )),
            false => self
                .cargo_builds_it
                .then_some((&whole, "the cut libraries do not compile, so they are bundled uncut")),
        };
        let first = checker.attempt(&smallest.draft, remarks);
        let larger = larger
            .filter(|(draft, _)| first.is_err() && draft.code.text != smallest.draft.code.text);
        let second = larger.and_then(|(draft, note)| {
            let built = checker.attempt(draft, remarks).ok()?;
            remarks.notes.push(note.into());
            Some(built)
        });
        let (draft, builds) = match second {
            Some(built) => built,
            // A crate that was dropped as unused is the likeliest cause.
            None => {
                first.map_err(|error| checker.dropped_import(&whole, is_probed).unwrap_or(error))?
            }
        };
        let size = draft.code.text.len();
        if let Some(limit) = self.judge.limit.filter(|&limit| size > limit) {
            bail!(
                "it is {size} bytes, and the limit on {} is {limit}{}",
                self.judge.name,
                checker.largest_parts(&draft, &smallest)
            );
        }
        let inside: BTreeSet<CrateId> =
            draft.code.stretches().map(|(origin, _)| checker.files.krate(origin)).collect();
        let credits =
            inside.into_iter().filter_map(|id| self.crates[id.0].credit.clone()).collect();
        Ok(Bundle { text: draft.code.text, builds, credits })
    }
}

struct Checker<'a> {
    check: &'a Check<'a>,
    files: Files,
}

impl Checker<'_> {
    fn written_for(&self, origin: Origin) -> Edition {
        self.check.crates[self.files.krate(origin).0].edition
    }

    /// The judge's compiler with the crates that a draft imports, and whether there are any.
    fn compiler_for(&self, draft: &Draft, warnings: &mut Vec<String>) -> Result<(Compiler, bool)> {
        let mut crates = BTreeSet::new();
        for (origin, need) in draft.needs.iter().filter(|(origin, _)| draft.code.holds(*origin)) {
            match need {
                Need::Crate(installed) => crates.extend([installed]),
                Need::Refusal(reason) => bail!(self.files.describe(Some(*origin), reason)),
                Need::Warning(reason) => warnings.push(self.files.describe(Some(*origin), reason)),
            }
        }
        let compiler = self.check.compiler.with_crates(&crates)?.with_cfg(&self.check.target.cfg);
        Ok((compiler, !crates.is_empty()))
    }

    /// The draft without what rustc finds unused, and whether rustc could be asked.
    fn by_probe(&self, by_names: &Cut) -> Result<(Cut, bool)> {
        let Check { target, installed, .. } = self.check;
        let mut draft = by_names.draft.clone();
        let (compiler, has_crates) = self.compiler_for(&draft, &mut Vec::new())?;
        let prober = if has_crates { compiler } else { installed.with_cfg(&target.cfg) };
        for edition in target.editions.iter().map(|&edition| edition.max(Edition::E2018)).dedup() {
            let mut findings = probe(&draft, &prober, edition)?;
            for _ in 0..REPAIRS {
                if findings.is_some() || draft.libraries() == draft.code.text.len() {
                    break;
                }
                let build =
                    prober.compile(&draft.code.text, edition, &["--emit=metadata".into()])?;
                let Some(repaired) = self.repaired(&draft, &build, edition) else { break };
                draft = repaired;
                findings = probe(&draft, &prober, edition)?;
            }
            let Some(Findings { unused, changed }) = findings else { continue };
            let smallest = cut(&draft, Some(&unused))?;
            self.refuse_changes(&smallest.draft, changed, &prober, edition)?;
            return Ok((smallest, true));
        }
        Ok((Cut { draft, causes: by_names.causes.clone() }, false))
    }

    /// Refuses code that drops a value at another time under one of the judge's editions.
    fn refuse_changes(
        &self,
        draft: &Draft,
        mut changed: Vec<(Origin, Edition)>,
        prober: &Compiler,
        probed: Edition,
    ) -> Result<()> {
        let editions = &self.check.target.editions;
        // A newer edition drops sooner, which only a `Drop` of the user's own can show.
        let is_users = |origin: &Origin| {
            let krate = &self.check.crates[self.files.krate(*origin).0];
            krate.credit.is_none() && krate.name != "judge_io"
        };
        let has_drop = draft
            .code
            .text
            .match_indices("Drop for")
            .any(|(at, _)| draft.code.origin(at).is_some_and(|origin| is_users(&origin)));
        let oldest = draft
            .code
            .stretches()
            .map(|(origin, _)| origin)
            .filter(is_users)
            .map(|origin| self.written_for(origin))
            .min();
        if let Some(oldest) = oldest
            .map(|oldest| oldest.max(Edition::E2018))
            .filter(|&oldest| has_drop && oldest < probed)
        {
            changed.extend(
                probe(draft, prober, oldest)?.into_iter().flat_map(|findings| findings.changed),
            );
        }
        for (origin, since) in changed.into_iter().filter(|(origin, _)| draft.code.holds(*origin)) {
            let is_new = self.written_for(origin) >= since;
            let other = editions.iter().find(|&&edition| (edition >= since) != is_new);
            if let Some(edition) = other.filter(|_| is_new || (has_drop && is_users(&origin))) {
                let reason = format!(
                    "this drops a value at another time before edition {since}, and the judge may use {edition}; \
                     bind the value with `let` first"
                );
                bail!(self.files.describe(Some(origin), &reason));
            }
        }
        Ok(())
    }

    /// The draft with rustc's fixes for libraries that are older than `edition`, if it has any.
    fn repaired(&self, draft: &Draft, build: &Build, edition: Edition) -> Option<Draft> {
        let libraries = draft.libraries();
        let is_old = |offset| {
            offset >= libraries
                && draft
                    .code
                    .origin(offset)
                    .is_some_and(|origin| self.written_for(origin) < edition)
        };
        let (mut edits, mut done) = (Edits::default(), Vec::new());
        build
            .diagnostics
            .iter()
            .for_each(|diagnostic| diagnostic.repair(is_old, &mut done, &mut edits));
        // Cargo caps a registry crate's lints, and a newer edition turns some into errors.
        let is_excused = |&offset: &usize| {
            let origin = draft.code.origin(offset).filter(|_| offset >= libraries);
            is_old(offset)
                || origin.is_some_and(|origin| {
                    self.check.crates[self.files.krate(origin).0].credit.is_some()
                })
        };
        let denied = build.diagnostics.iter().filter_map(|diagnostic| {
            let lint = diagnostic.denied_lint()?;
            Some((draft.library_start(diagnostic.offsets().find(is_excused)?)?, lint))
        });
        for (start, lint) in denied.unique() {
            edits.insert(start, &format!("#[allow({lint})] "));
        }
        (!edits.is_empty()).then(|| draft.edit(edits))
    }

    /// Builds a draft as the judge would, minified if it is over the limit.
    fn attempt(&self, draft: &Draft, remarks: &mut Remarks) -> Result<(Draft, Builds)> {
        let mut warnings = Vec::new();
        let (compiler, _) = self.compiler_for(draft, &mut warnings)?;
        let is_over = |draft: &Draft| {
            self.check.judge.limit.is_some_and(|limit| draft.code.text.len() > limit)
        };
        let (mut draft, mut is_minified, mut rounds) = (draft.clone(), false, 0..REPAIRS);
        let builds = loop {
            if is_over(&draft) && draft.libraries() < draft.code.text.len() {
                (draft, is_minified) = (minify(&draft)?, true);
            }
            let builds = self.compile(&draft.code.text, &compiler, self.check.thorough)?;
            match builds.iter().find_map(|(edition, build)| self.repaired(&draft, build, *edition))
            {
                Some(repaired) if rounds.next().is_some() => draft = repaired,
                _ => break builds,
            }
        };
        let (builds, failures): (Builds, Builds) =
            builds.into_iter().partition(|(_, build)| build.succeeded);
        let mut failures = failures.iter().map(|(edition, build)| {
            let errors = self.messages(&draft, build, "error").join("\n");
            format!(
                "rustc {} does not compile it as edition {edition}:\n{errors}",
                compiler.version
            )
        });
        if builds.is_empty() {
            bail!(failures.next_back().unwrap_or_default());
        }
        let only = builds.iter().map(|(edition, _)| edition).join(" and ");
        warnings.extend(failures.map(|why| {
            format!("it builds only as edition {only}, and the judge may use another; {why}")
        }));
        warnings.extend(
            builds.iter().flat_map(|(_, build)| self.messages(&draft, build, "warning")).unique(),
        );
        let advice = advice(&draft, self.check.target)?
            .into_iter()
            .unique_by(|(origin, advice)| (origin.file, self.files.position(*origin).0, *advice));
        warnings.extend(
            advice
                .take(MESSAGES_SHOWN)
                .map(|(origin, advice)| self.files.describe(Some(origin), advice)),
        );
        remarks.warnings.extend(warnings);
        remarks.notes.extend(
            is_minified.then(|| "the libraries are minified, since it was over the limit".into()),
        );
        Ok((draft, builds))
    }

    /// Builds under each edition, side by side.
    ///
    /// What compiles as both 2015 and 2018 means the same in both, so unless the check is
    /// `thorough`, 2015 is then only type-checked, which takes a fraction of the time.
    fn compile(&self, text: &str, compiler: &Compiler, thorough: bool) -> Result<Builds> {
        let editions = &self.check.target.editions;
        let build = |edition| {
            let is_covered =
                !thorough && edition == Edition::E2015 && editions.contains(&Edition::E2018);
            let flags = Vec::from_iter(is_covered.then(|| "--emit=metadata".into()));
            anyhow::Ok((edition, compiler.compile(text, edition, &flags)?))
        };
        let builds: Builds = thread::scope(|scope| {
            let threads =
                editions.iter().map(|&edition| scope.spawn(move || build(edition))).collect_vec();
            threads
                .into_iter()
                .map(|thread| thread.join().expect("compiling does not panic"))
                .try_collect()
        })?;
        let only_checked = builds.iter().any(|(_, build)| build.succeeded)
            && builds.iter().all(|(_, build)| build.program().is_none());
        if only_checked && !thorough { self.compile(text, compiler, true) } else { Ok(builds) }
    }

    fn messages(&self, draft: &Draft, build: &Build, level: &str) -> Vec<String> {
        let diagnostics =
            build.diagnostics.iter().filter(|diagnostic| diagnostic.level.starts_with(level));
        // An import that brought in more under Cargo is no fault of the solution's.
        let diagnostics = diagnostics
            .filter(|diagnostic| level == "error" || diagnostic.lint() != Some("unused_imports"));
        diagnostics
            .filter_map(|diagnostic| diagnostic.render(&draft.code, &self.files))
            .unique()
            .take(MESSAGES_SHOWN)
            .collect()
    }

    /// The refusal of a crate that the solution imports, if without it the solution does not compile.
    fn dropped_import(&self, whole: &Draft, is_probed: bool) -> Option<anyhow::Error> {
        let mut needs = whole.needs.iter().filter(|_| !is_probed && self.check.cargo_builds_it);
        needs.find_map(|(origin, need)| match need {
            Need::Refusal(reason) if self.files.krate(*origin) == CrateId::SOLUTION => {
                Some(anyhow!(self.files.describe(Some(*origin), reason)))
            }
            _ => None,
        })
    }

    fn largest_parts(&self, draft: &Draft, cut: &Cut) -> String {
        let sizes = draft
            .code
            .stretches()
            .map(|(origin, length)| (origin.file, length))
            .into_grouping_map()
            .sum();
        let largest =
            sizes.into_iter().sorted_by_key(|&(file, size)| (Reverse(size), file)).take(8);
        let lines = largest.map(|(file, size)| {
            let cause =
                cut.causes.get(&file).filter(|_| self.files.get(file).krate != CrateId::SOLUTION);
            let cause = cause.map_or(String::new(), |(word, place)| {
                format!(", pulled in by `{word}` at {}", self.files.place(*place))
            });
            format!("\n    {size:7} bytes of {}{cause}", self.files.get(file).name())
        });
        format!(". Its largest parts:{}", lines.collect::<String>())
    }
}
