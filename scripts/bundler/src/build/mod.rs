//! Step 4: building a draft as the judge would.

pub mod advice;
pub mod analyst;
pub mod compiler;
pub mod diagnostics;
mod judges_crates;
mod repair;
pub mod shared_lock;
pub mod size;
pub mod sources;
pub mod too_new;
mod workarounds;

use crate::crates::Target;
use crate::draft::{Draft, Need};
use crate::layout::{indent, minify};
use crate::stage::Stage;
use crate::threads::each;
use analyst::Analyst;
use anyhow::{Result, bail};
use compiler::{Build, Compiler};
use itertools::Itertools;
use judge_kit::judges::Edition;
use std::collections::BTreeSet;

pub const MESSAGES_SHOWN: usize = 5;
/// How many bytes the repairs for an edition may add.
const ROOM_FOR_REPAIRS: usize = 500;

pub type Builds = Vec<(Edition, Build)>;

pub struct Builder<'a> {
    /// The judge's, with its cfgs.
    pub compiler: &'a Compiler,
    pub analyst: &'a Analyst<'a>,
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

/// A draft that the judge's compiler takes.
pub struct Built {
    pub draft: Draft,
    /// Under each edition that took it.
    pub builds: Builds,
    pub warnings: Vec<String>,
    pub is_minified: bool,
}

impl Builder<'_> {
    /// Why no judge could build this draft, if so.
    pub fn refusal(&self, draft: &Draft) -> Option<String> {
        draft.live_needs().find_map(|(origin, need)| match need {
            Need::Refusal(reason, _) => {
                Some(self.analyst.sources.files.describe(Some(*origin), reason))
            }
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

    /// Builds a draft under the judge's editions.
    pub fn build(&self, laid_out: &LaidOut) -> Result<Built> {
        let files = self.analyst.sources.files;
        let (mut crates, mut warnings) = (BTreeSet::new(), Vec::new());
        for (origin, need) in laid_out.draft.live_needs() {
            match need {
                Need::Crate(installed) => crates.extend([installed]),
                Need::Warning(reason) => warnings.push(files.describe(Some(*origin), reason)),
                Need::OwnPlace => {}
                Need::Refusal(reason, _) => bail!(files.describe(Some(*origin), reason)),
            }
        }
        (self.progress)(Stage::JudgesCrates(self.compiler.version));
        let compiler = self.compiler.with_crates(&crates)?;
        (self.progress)(Stage::Compiling(compiler.version));
        let mut built = self.fit(laid_out, &compiler)?;
        (self.progress)(Stage::Comparing);
        warnings.append(&mut built.warnings);
        Ok(Built { warnings, ..built })
    }

    /// Repairs and minifies until it builds, under one edition at least.
    fn fit(&self, laid_out: &LaidOut, compiler: &Compiler) -> Result<Built> {
        let (mut draft, mut rounds) = (laid_out.draft.clone(), 0);
        let mut is_minified = laid_out.is_minified;
        let builds = loop {
            let builds = self.compile(&draft.code.text, compiler, self.thorough)?;
            let mended = builds.iter().find_map(|(edition, build)| {
                repair::repaired(&draft, build, *edition, self.analyst.sources)
            });
            match mended {
                Some(mended) if rounds < repair::ROUNDS => draft = mended,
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
        let mut failures = failures.iter().map(|(edition, build)| {
            let errors = self.messages(&draft, *edition, build, "error").join("\n");
            format!(
                "rustc {} does not compile it as edition {edition}:\n{errors}",
                compiler.version
            )
        });
        if builds.is_empty() {
            bail!(failures.next_back().unwrap_or_default());
        }
        let only = builds.iter().map(|(edition, _)| edition).join(" and ");
        let partial = failures.map(|why| {
            format!("it builds only as edition {only}, so choose that if the judge asks; {why}")
        });
        let said = builds
            .iter()
            .flat_map(|(edition, build)| self.messages(&draft, *edition, build, "warning"));
        let warnings = partial.chain(said.unique()).collect();
        Ok(Built { draft, builds, warnings, is_minified })
    }

    /// Builds under each edition, side by side.
    ///
    /// What compiles as both 2015 and 2018 means the same in both, so unless the check is
    /// `thorough`, 2015 is then only type-checked, which takes a fraction of the time.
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

    fn messages(&self, draft: &Draft, edition: Edition, build: &Build, level: &str) -> Vec<String> {
        let mut messages = Vec::new();
        for diagnostic in
            build.diagnostics.iter().filter(|diagnostic| diagnostic.level.starts_with(level))
        {
            // An import that brought in more under Cargo is no fault of the solution's.
            if level == "error" || diagnostic.lint() != Some("unused_imports") {
                let files = self.analyst.sources.files;
                let Some(mut text) = diagnostic.render(&draft.code, files) else { continue };
                if let Some(help) = diagnostic.workaround(&draft.code, edition) {
                    text += &format!("\n    help: {help}");
                }
                messages.push(text);
            }
        }
        messages.into_iter().unique().take(MESSAGES_SHOWN).collect()
    }
}
