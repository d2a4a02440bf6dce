//! From a solution to a bundle that the judge's compiler builds and that passes the samples.

use super::assemble::{Bundle, assemble};
use super::code::{Files, Origin};
use super::compiler::{Build, Compiler};
use super::crates::Crate;
use super::link::Need;
use super::probe::probe;
use super::shake::shake;
use crate::report;
use anyhow::{Result, anyhow, bail, ensure};
use itertools::Itertools;
use judge_kit::judges::Edition;
use judge_kit::referee::{Referee, Verdict};
use judge_kit::samples::Case;
use std::collections::{BTreeSet, HashSet};
use std::path::Path;
use std::thread;

const MESSAGES_SHOWN: usize = 5;

pub struct Check<'a> {
    pub crates: &'a [Crate],
    pub compiler: &'a Compiler,
    /// Today's compiler, which has the lints that the probe needs.
    pub installed: &'a Compiler,
    /// Oldest first.
    pub editions: &'a [Edition],
    /// Whether to run the samples under edition 2015 as well as 2018.
    pub thorough: bool,
    pub files: Files,
    pub warnings: Vec<String>,
}

pub struct Built {
    pub bundle: Bundle,
    /// Under each edition that took it.
    pub builds: Vec<(Edition, Build)>,
}

impl Check<'_> {
    pub fn build(&mut self, root: &Path) -> Result<Built> {
        let (whole, needs) = assemble(self.crates, root, &mut self.files)?;
        let shaken = shake(&whole, &self.files.parse(&whole.code)?, &HashSet::new());
        let needs = needs.iter().filter(|(origin, _)| shaken.code.holds(*origin));
        let mut crates = BTreeSet::new();
        for (origin, need) in needs {
            match need {
                Need::Crate(installed) => crates.extend([installed]),
                Need::Refusal(reason) => bail!(self.files.describe(Some(*origin), reason)),
                Need::Warning(reason) => {
                    self.warnings.push(self.files.describe(Some(*origin), reason))
                }
            }
        }
        let compiler = self.compiler.with_crates(&crates)?;
        let prober = if crates.is_empty() { self.installed } else { &compiler };

        // Each is smaller than the next. If one was cut too far, rustc says so, and the next is tried.
        let tree = self.files.parse(&shaken.code)?;
        let attempts = match self.unused(&shaken, &tree, prober)? {
            Some(unused) => [shake(&shaken, &tree, &unused), shaken],
            None => [shaken, whole],
        };
        let mut first_failure = None;
        for bundle in attempts.into_iter().dedup_by(|a, b| a.code.text == b.code.text) {
            let (builds, failures): (Vec<_>, Vec<_>) = self
                .compile(&bundle, &compiler, self.thorough)?
                .into_iter()
                .partition(|(_, build)| build.succeeded);
            let mut failures = failures.iter().map(|(edition, build)| {
                let errors = self.messages(&bundle, build, "error").join("\n");
                format!(
                    "rustc {} does not compile it as edition {edition}:\n{errors}",
                    compiler.version
                )
            });
            if builds.is_empty() {
                first_failure = first_failure.or(failures.next_back());
                continue;
            }
            let only = builds.iter().map(|(edition, _)| edition).join(" and ");
            let failures = failures.map(|why| {
                format!("it builds only as edition {only}, and the judge may use another; {why}")
            });
            let lints = builds
                .iter()
                .flat_map(|(_, build)| self.messages(&bundle, build, "warning"))
                .unique();
            let warnings = failures.chain(lints).collect_vec();
            self.warnings.extend(warnings);
            return Ok(Built { bundle, builds });
        }
        Err(anyhow!(first_failure.unwrap_or_default()))
    }

    /// What rustc finds unused, under the oldest edition that builds; `None` if none does.
    fn unused(
        &mut self,
        bundle: &Bundle,
        tree: &syn::File,
        prober: &Compiler,
    ) -> Result<Option<HashSet<Origin>>> {
        for edition in self.editions.iter().map(|&edition| edition.max(Edition::E2018)).dedup() {
            let Some(findings) = probe(bundle, tree, prober, edition)? else { continue };
            let written_for = |origin| self.crates[self.files.of(origin).krate].edition;
            for (origin, since) in findings.changed {
                let reason = format!(
                    "this drops a value at another time before edition {since}, and the judge may use {edition}; \
                     bind the value with `let` first"
                );
                ensure!(written_for(origin) < since, self.files.describe(Some(origin), &reason));
            }
            for origin in findings
                .literal_braces
                .into_iter()
                .filter(|&origin| written_for(origin) >= Edition::E2021)
            {
                let reason =
                    "before edition 2021 this prints its braces; write `panic!(\"{}\", x)`";
                self.warnings.push(self.files.describe(Some(origin), reason));
            }
            return Ok(Some(findings.unused));
        }
        Ok(None)
    }

    /// Builds under each edition, side by side.
    ///
    /// What compiles as both 2015 and 2018 means the same in both, so unless the check is
    /// `thorough`, 2015 is then only type-checked, which takes a fraction of the time.
    fn compile(
        &self,
        bundle: &Bundle,
        compiler: &Compiler,
        thorough: bool,
    ) -> Result<Vec<(Edition, Build)>> {
        let build = |edition| {
            let is_covered =
                !thorough && edition == Edition::E2015 && self.editions.contains(&Edition::E2018);
            let flags = Vec::from_iter(is_covered.then(|| "--emit=metadata".into()));
            anyhow::Ok((edition, compiler.compile(&bundle.code.text, edition, &flags)?))
        };
        let builds: Vec<_> = thread::scope(|scope| {
            let threads = self
                .editions
                .iter()
                .map(|&edition| scope.spawn(move || build(edition)))
                .collect_vec();
            threads
                .into_iter()
                .map(|thread| thread.join().expect("compiling does not panic"))
                .try_collect()
        })?;
        let only_checked = builds.iter().any(|(_, build)| build.succeeded)
            && builds.iter().all(|(_, build)| build.program().is_none());
        if only_checked && !thorough { self.compile(bundle, compiler, true) } else { Ok(builds) }
    }

    fn messages(&self, bundle: &Bundle, build: &Build, level: &str) -> Vec<String> {
        let diagnostics =
            build.diagnostics.iter().filter(|diagnostic| diagnostic.level.starts_with(level));
        let messages =
            diagnostics.filter_map(|diagnostic| diagnostic.render(&bundle.code, &self.files));
        messages.unique().take(MESSAGES_SHOWN).collect()
    }
}

impl Built {
    pub fn run(&self, referee: &Referee, cases: &[Case]) -> Result<()> {
        for ((edition, build), case) in self.builds.iter().cartesian_product(cases) {
            let Some(program) = build.program() else { continue };
            let outcome = referee.judge(&program, case);
            if outcome.verdict != Verdict::Ac {
                anstream::eprintln!(
                    "{}\n{}",
                    report::case(&case.name, 0, &outcome),
                    report::details(&outcome.report)
                );
                bail!("sample {} gets {} as edition {edition}", case.name, outcome.verdict);
            }
        }
        Ok(())
    }
}
