//! Compiles drafts with the installed rustc, to get the lints and the IR that a judge's may lack.

use crate::build::compiler::{Build, Compiler};
use crate::build::repair::{ROUNDS, repaired};
use crate::crates::CrateId;
use crate::draft::{Draft, Need};
use crate::ir::{InternalNames, NO_LINTS};
use crate::sources::Sources;
use crate::syntax::code::Code;
use anyhow::Result;
use itertools::Itertools;
use judge_kit::judges::Edition;
use std::collections::BTreeSet;

pub struct Analyst<'a> {
    pub compiler: Compiler,
    pub sources: Sources<'a>,
}

pub struct Compiled {
    pub build: Build,
    /// The text that rustc was given.
    pub code: Code,
    pub edition: Edition,
}

/// The build, or else rustc's first error.
pub type Answer = Result<Compiled, String>;

impl<'a> Analyst<'a> {
    /// Sets up one compiler for every cut of `whole`. Crates that stay outside the bundle are
    /// linked from Cargo's build. If that lacks one of the judge's crates, this uses the judge's
    /// rustc, and builds the crates with it.
    pub fn new(
        whole: &Draft,
        installed: &Compiler,
        judges: &Compiler,
        sources: Sources<'a>,
    ) -> Result<Self> {
        let built = |name: &String| sources.crates.iter().find_map(|krate| krate.built.get(name));
        let (mut flags, mut on_judge) = (Vec::new(), BTreeSet::new());
        for (_, need) in whole.needs.iter() {
            match need {
                Need::Crate(installed) => {
                    on_judge.insert(installed);
                    flags.extend(built(&installed.library));
                }
                Need::Refusal(_, Some(name)) => flags.extend(built(name)),
                _ => {}
            }
        }
        let compiler = if on_judge.iter().all(|wanted| built(&wanted.library).is_some()) {
            installed.with_flags(flags.into_iter().flatten().unique().cloned())
        } else {
            judges.with_crates(&on_judge)?
        };
        Ok(Analyst { compiler, sources })
    }

    /// The names that are needed to read the IR from [`Analyst::compile`].
    pub fn internal_names(&self) -> Result<InternalNames> {
        self.compiler.internal_names()
    }

    /// The editions under which a draft of several crates may compile, the likeliest first.
    pub fn editions(&self, draft: &Draft) -> Vec<Edition> {
        let own = self.sources.crates[CrateId::SOLUTION.0].edition;
        let is_mixed = self.sources.crates_in(draft).iter().any(|krate| krate.edition != own);
        // Edition 2021 compiles nearly all code for 2018, and most code for 2024.
        let first = if is_mixed && own > Edition::E2021 { Edition::E2021 } else { own };
        let others = self.sources.crates_in(draft).into_iter().map(|krate| krate.edition);
        [first, own]
            .into_iter()
            .chain(others.sorted().rev())
            .map(|edition| edition.max(Edition::E2018))
            .unique()
            .collect()
    }

    /// Type-checks a draft as it is. Its only warnings are those of one `lint`, if that is given.
    pub fn check(&self, draft: &Draft, edition: Edition, lint: Option<&str>) -> Result<Build> {
        let mut flags = vec!["--emit=metadata", NO_LINTS];
        if let Some(lint) = lint {
            flags.extend(["--force-warn", lint]);
        }
        self.compiler.compile(&draft.code.text, edition, &flags)
    }

    /// Compiles a draft under the first of `editions` that accepts it, after any repairs.
    pub fn compile(&self, draft: &Draft, editions: &[Edition], flags: &[&str]) -> Result<Answer> {
        let mut error = String::new();
        for &edition in editions {
            let mut draft = draft.clone();
            for _ in 0..=ROUNDS {
                let build = self.compiler.compile(&draft.code.text, edition, flags)?;
                if build.succeeded {
                    return Ok(Ok(Compiled { build, code: draft.code, edition }));
                }
                let mut errors =
                    build.diagnostics.iter().filter(|diagnostic| diagnostic.level == "error");
                error = errors
                    .find_map(|diagnostic| diagnostic.render(&draft.code, self.sources.files))
                    .unwrap_or_default();
                match repaired(&draft, &build, edition, self.sources) {
                    Some(repaired_draft) => draft = repaired_draft,
                    None => break,
                }
            }
        }
        Ok(Err(error))
    }
}
