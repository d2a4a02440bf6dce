//! Step 4: building a draft as the judge would.

pub mod compiler;
pub mod diagnostics;
mod judges_crates;
pub mod repair;
pub mod shared_lock;
pub mod workarounds;

use crate::crates::Target;
use crate::draft::{Draft, Need};
use crate::layout::{indent, minify};
use crate::listing;
use crate::sources::Sources;
use crate::stage::Stage;
use crate::syntax::code::Origin;
use crate::threads::each;
use anyhow::{Context, Result};
use compiler::{Build, Compiler};
use itertools::Itertools;
use judge_kit::judges::Edition;
use std::collections::BTreeSet;

/// The bytes that indenting leaves free below the size limit, for repairs.
const ROOM_FOR_REPAIRS: usize = 500;

pub type Builds = Vec<(Edition, Build)>;

pub struct Builder<'a> {
    /// The judge's rustc or its stand-in, with the judge's cfgs.
    pub compiler: &'a Compiler,
    pub sources: Sources<'a>,
    pub target: &'a Target,
    pub limit: Option<usize>,
    /// Whether to build under edition 2015 in full, as well as 2018.
    pub thorough: bool,
    pub progress: &'a (dyn Fn(Stage) + Sync),
}

/// The text that will be written, unless it needs repairs.
pub struct LaidOut {
    pub draft: Draft,
    is_minified: bool,
}

/// A draft that the judge's compiler accepts.
pub struct Built {
    pub draft: Draft,
    /// One for each edition under which it compiles.
    pub builds: Builds,
    pub warnings: Vec<String>,
    pub is_minified: bool,
}

/// Why a draft does not compile under one edition.
pub struct CompileErrors {
    pub edition: Edition,
    /// Each with the place that it names.
    pub messages: Vec<(Option<Origin>, String)>,
}

impl CompileErrors {
    pub fn texts(&self) -> Vec<String> {
        self.messages.iter().map(|(_, text)| text.clone()).collect()
    }
}

impl Builder<'_> {
    /// Why no judge could build this draft, if so.
    pub fn refusal(&self, draft: &Draft) -> Option<String> {
        draft.live_needs().find_map(|(origin, need)| match need {
            Need::Refusal(reason, _) => Some(self.sources.files.describe(Some(*origin), reason)),
            _ => None,
        })
    }

    /// Indents a draft if there is room, and minifies it if it is over the limit.
    pub fn lay_out(&self, draft: &Draft) -> Result<LaidOut> {
        let indented = indent(draft)?;
        if self.limit.is_none_or(|limit| indented.code.text.len() + ROOM_FOR_REPAIRS <= limit) {
            return Ok(LaidOut { draft: indented, is_minified: false });
        }
        let is_minified = self.needs_minifying(draft);
        Ok(LaidOut { draft: if is_minified { minify(draft)? } else { draft.clone() }, is_minified })
    }

    fn needs_minifying(&self, draft: &Draft) -> bool {
        let size = draft.code.text.len();
        self.limit.is_some_and(|limit| size > limit) && draft.libraries() < size
    }

    /// Builds a draft under each of the judge's editions. If all fail, it returns the newest one's
    /// errors.
    pub fn build(&self, laid_out: &LaidOut) -> Result<Result<Built, CompileErrors>> {
        let mut crates = BTreeSet::new();
        for (_, need) in laid_out.draft.live_needs() {
            if let Need::Crate(installed) = need {
                crates.insert(installed);
            }
        }
        (self.progress)(Stage::JudgesCrates(self.compiler.version));
        let compiler = self.compiler.with_crates(&crates)?;
        (self.progress)(Stage::Compiling(compiler.version));
        let built = self.build_with_repairs(laid_out, &compiler)?;
        (self.progress)(Stage::Comparing);
        Ok(built)
    }

    /// Builds, and applies rustc's repairs for a few rounds. If they push it over the size limit,
    /// it is minified.
    fn build_with_repairs(
        &self,
        laid_out: &LaidOut,
        compiler: &Compiler,
    ) -> Result<Result<Built, CompileErrors>> {
        let (mut draft, mut rounds) = (laid_out.draft.clone(), 0);
        let mut is_minified = laid_out.is_minified;
        let builds = loop {
            let builds = self.compile(&draft.code.text, compiler, self.thorough)?;
            let repaired_draft = builds.iter().find_map(|(edition, build)| {
                repair::repaired(&draft, build, *edition, self.sources)
            });
            match repaired_draft {
                Some(repaired_draft) if rounds < repair::ROUNDS => draft = repaired_draft,
                _ => break builds,
            }
            if self.needs_minifying(&draft) {
                draft = minify(&draft)?;
                is_minified = true;
            }
            rounds += 1;
        };
        let (builds, failures): (Builds, Builds) =
            builds.into_iter().partition(|(_, build)| build.succeeded);
        let mut failures = failures.iter().map(|(edition, it)| self.errors(&draft, *edition, it));
        if builds.is_empty() {
            return Ok(Err(failures.next_back().context("the judge has no edition")?));
        }
        let only = builds.iter().map(|(edition, _)| edition).join(" and ");
        let mut warnings = Vec::new();
        for errors in failures {
            warnings.push(format!(
                "it builds only as edition {only}, so choose that if the judge asks. As edition {}:\n{}",
                errors.edition,
                listing::errors(errors.texts())
            ));
        }
        warnings.extend(self.warnings(&draft, &builds));
        Ok(Ok(Built { draft, builds, warnings, is_minified }))
    }

    /// Builds under each edition, in parallel.
    ///
    /// What compiles as both 2015 and 2018 means the same in both. So unless `thorough` is set,
    /// 2015 is only type-checked, which is much quicker. If only 2015 passes, it is then built in
    /// full.
    fn compile(&self, text: &str, compiler: &Compiler, thorough: bool) -> Result<Builds> {
        let editions = &self.target.editions;
        let build = |&edition: &Edition| {
            let is_covered =
                !thorough && edition == Edition::E2015 && editions.contains(&Edition::E2018);
            let flags: &[&str] = if is_covered { &["-O", "--emit=metadata"] } else { &["-O"] };
            anyhow::Ok((edition, compiler.compile(text, edition, flags)?))
        };
        let builds: Builds = each(editions, build).into_iter().try_collect()?;
        let is_only_checked = builds.iter().any(|(_, build)| build.succeeded)
            && builds.iter().all(|(_, build)| build.program().is_none());
        if is_only_checked && !thorough { self.compile(text, compiler, true) } else { Ok(builds) }
    }

    fn errors(&self, draft: &Draft, edition: Edition, build: &Build) -> CompileErrors {
        let (sources, mut messages) = (self.sources, Vec::new());
        for error in
            build.diagnostics.iter().filter(|diagnostic| diagnostic.level.starts_with("error"))
        {
            let Some(mut text) = error.render(&draft.code, sources.files) else { continue };
            // If Cargo refuses it too, a missing method is more likely a typo than too new.
            if sources.cargo_builds_them()
                && let Some(help) = error.workaround(&draft.code, edition)
            {
                text += &workarounds::as_lines(help);
            }
            messages.push((error.origin(&draft.code, sources.files), text));
        }
        CompileErrors { edition, messages: messages.into_iter().unique().collect() }
    }

    /// The warnings that Cargo's build has too, since only Cargo knows the package's `[lints]`.
    fn warnings(&self, draft: &Draft, builds: &Builds) -> Vec<String> {
        let (sources, mut warnings) = (self.sources, Vec::new());
        let diagnostics = builds.iter().flat_map(|(_, build)| &build.diagnostics);
        for warning in diagnostics.filter(|diagnostic| diagnostic.level == "warning") {
            let (Some(lint), Some(origin)) =
                (warning.lint(), warning.origin(&draft.code, sources.files))
            else {
                continue;
            };
            let (line, _) = sources.files.position(origin);
            // A contest template has imports that most solutions do not use.
            if lint != "unused_imports" && sources.crate_of(origin).is_warned_of(lint, line) {
                warnings.extend(warning.render(&draft.code, sources.files));
            }
        }
        let warnings = warnings.into_iter().unique().collect();
        listing::warnings(warnings, "from the compiler, which `judge test` shows")
    }
}
