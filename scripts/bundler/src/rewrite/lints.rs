//! The fixes that `cargo fix --edition` would make, for code that is older than the judge's edition.

use crate::analyst::{Analyst, Compiled};
use crate::build::diagnostics::Diagnostic;
use crate::crates::{CrateId, Dependency};
use crate::draft::Draft;
use crate::patches::Patches;
use crate::sources::Sources;
use crate::syntax::code::{Code, Edits, Origin};
use crate::syntax::outline::Outline;
use crate::syntax::tokens::Tokens;
use anyhow::Result;
use itertools::Itertools;
use judge_kit::judges::Edition::{self, E2018, E2021, E2024};
use std::collections::BTreeSet;

/// A lint for code that changes its meaning, or stops compiling, in the edition `since`.
struct Change {
    lint: &'static str,
    since: Edition,
}

const CHANGES: [Change; 7] = [
    Change { lint: "non_fmt_panics", since: E2021 },
    Change { lint: "rust_2021_incompatible_closure_captures", since: E2021 },
    Change { lint: "array_into_iter", since: E2021 },
    Change { lint: "rust_2021_prelude_collisions", since: E2021 },
    Change { lint: "deprecated_safe_2024", since: E2024 },
    Change { lint: "boxed_slice_into_iter", since: E2024 },
    Change { lint: "rust_2024_prelude_collisions", since: E2024 },
];

/// Adds each fix that the edition `newest` needs, and returns their places.
pub fn fix(
    draft: &Draft,
    newest: Edition,
    analyst: &Analyst,
    patches: &mut Patches,
) -> Result<Vec<Origin>> {
    let sources = analyst.sources;
    let crates = sources.crates_in(draft).into_iter().filter(|krate| !krate.is_ours());
    let written = crates.map(|krate| krate.edition.max(E2018));
    let Some(oldest) = written.min().filter(|&oldest| oldest < newest) else {
        return Ok(Vec::new());
    };

    let mut fixed = Vec::new();
    for Compiled { build, code, .. } in lint(draft, oldest, analyst)? {
        for diagnostic in &build.diagnostics {
            let change = CHANGES.iter().find(|change| Some(change.lint) == diagnostic.lint());
            let origin = diagnostic.offsets().find_map(|offset| code.origin(offset));
            let (Some(change), Some(origin)) = (change, origin) else { continue };
            let krate = sources.crate_of(origin);
            let is_needed =
                krate.edition < change.since && change.since <= newest && !krate.is_ours();
            // A place in a macro is linted once for each call.
            if is_needed
                && !fixed.contains(&origin)
                && add_fix(diagnostic, &code, sources, patches).is_some()
            {
                fixed.push(origin);
            }
        }
    }
    Ok(fixed)
}

/// rustc suggests its fix for the bundle's `code`. This makes the same edits to the user's files.
/// `None` if a span does not map to the same text there.
fn add_fix(
    diagnostic: &Diagnostic,
    code: &Code,
    sources: Sources,
    patches: &mut Patches,
) -> Option<()> {
    let mut changes = Vec::new();
    for (bytes, text) in diagnostic.fix()? {
        let Origin { file, offset } = code.origin(bytes.start)?;
        if !sources.files.get(file).text.get(offset..)?.starts_with(&code.text[bytes.clone()]) {
            return None;
        }
        changes.push((file, offset..offset + bytes.len(), text));
    }
    for (file, bytes, text) in changes {
        // The fix has to fit on one line, or `line!` would change. So its `//` comments go.
        let mut lines = text.lines().filter(|line| !line.trim_start().starts_with("//"));
        patches.of(file).replace(bytes, &lines.join(" "));
    }
    Some(())
}

/// Runs the lints. They fire only under an edition from before the change, so the draft is compiled
/// under the oldest one that accepts it. Libraries that are older still are also compiled alone,
/// under their own.
fn lint(draft: &Draft, oldest: Edition, analyst: &Analyst) -> Result<Vec<Compiled>> {
    let forced = CHANGES.map(|change| format!("--force-warn={}", change.lint));
    let mut flags = vec!["--emit=metadata", "--cap-lints=allow"];
    flags.extend(forced.iter().map(String::as_str));
    let editions = [E2018, E2021].into_iter().filter(|&edition| edition >= oldest).collect_vec();
    let whole = analyst.compile(draft, &editions, &flags)?.ok();

    let linted_as = whole.as_ref().map_or(E2024, |whole| whole.edition);
    let libraries = analyst.sources.crates_in(draft).into_iter().skip(1).filter(|it| !it.is_ours());
    let written = libraries.map(|library| library.edition.max(E2018));
    let mut linted = Vec::from_iter(whole);
    flags.push("--crate-type=lib");
    for edition in written.filter(|&edition| edition < linted_as).unique() {
        let code = libraries_up_to(edition, draft, analyst.sources)?;
        let part = Draft { code, ..draft.clone() };
        linted.extend(analyst.compile(&part, &[edition], &flags)?.ok());
    }
    Ok(linted)
}

/// The draft with only the libraries of `edition` or older, and their dependencies. The rest
/// becomes spaces, so that byte offsets stay the same.
fn libraries_up_to(edition: Edition, draft: &Draft, sources: Sources) -> Result<Code> {
    let outline = Outline::of(Tokens::of(&draft.code.text)?);
    let libraries = (1..sources.crates.len()).map(CrateId);
    let mut wanted = libraries.filter(|id| sources.crates[id.0].edition <= edition).collect_vec();
    let mut kept = BTreeSet::new();
    while let Some(id) = wanted.pop() {
        if kept.insert(id) {
            wanted.extend(sources.crates[id.0].externs.values().filter_map(Dependency::source));
        }
    }
    let mut edits = Edits::default();
    let solution = 0..draft.libraries();
    edits.replace(solution.clone(), &" ".repeat(solution.len()));
    for module in outline.ids().filter(|&id| outline[id].parent.is_none()) {
        let bytes = outline.tokens.span(outline[module].tokens.clone());
        let text = draft.code.slice(bytes.clone());
        if !text.stretches().any(|(origin, _)| kept.contains(&sources.files.krate(origin))) {
            edits.replace(bytes.clone(), &" ".repeat(bytes.len()));
        }
    }
    Ok(draft.code.edit(edits))
}
