//! `--force`, for a solution that Cargo builds and the judge's compiler does not.

use super::{Bundle, Check, size};
use crate::assurance::{Assurance, Remarks};
use crate::crates::{CrateId, Target};
use crate::cut::{Depth, cut};
use crate::failure::Failure;
use crate::layout::minify;
use crate::link::assemble;
use crate::seal::sealed;
use crate::sources::Sources;
use crate::syntax::code::Files;
use anyhow::Result;
use itertools::Itertools;

/// Our table of judges may be out of date, so this tries the installed rustc, and then also the
/// solution's own edition. The bundle still reports the first `failure`.
pub fn best_file(check: &Check, failure: Failure, remarks: &mut Remarks) -> Result<Bundle> {
    let own_edition = check.crates[CrateId::SOLUTION.0].edition;
    let under_its_own = Target { editions: vec![own_edition], ..check.target.clone() };
    let mut targets = Vec::new();
    if check.compiler.version != check.stand_in.version {
        targets.push(check.target);
    }
    if check.target.editions != under_its_own.editions {
        targets.push(&under_its_own);
    }
    for target in targets {
        let relaxed = Check { compiler: check.stand_in, target, ..*check };
        if let Ok(mut bundle) = relaxed.best_attempt(remarks)? {
            let failures = [failure].into_iter().chain(bundle.failures);
            bundle.failures = failures.unique_by(|it| it.summary.clone()).collect();
            return Ok(bundle);
        }
    }
    uncompiled(check, failure)
}

/// Nothing can check a cut here, so each library that is used goes in whole.
fn uncompiled(check: &Check, failure: Failure) -> Result<Bundle> {
    let (crates, mut files) = (check.crates_with_cargos_cfgs(), Files::default());
    let mut cut = cut(&assemble(&crates, check.target, &mut files)?, Depth::ByLibraries)?;
    if check.limit().is_some_and(|limit| cut.draft.code.text.len() > limit) {
        cut.draft = minify(&cut.draft)?;
    }
    let mut failures = vec![failure];
    failures.extend(size::failure(&cut.draft, &cut.causes, check.judge, &files));
    Ok(Bundle {
        text: sealed(&cut.draft.code.text),
        builds: Vec::new(),
        credits: Sources { crates: &crates, files: &files }.credits_in(&cut.draft),
        assurance: Assurance::Unchecked,
        needs_judges_compiler: false,
        failures,
    })
}
