//! Warnings about code that compiles here and may still cost a submission.

use crate::assurance::Remarks;
use crate::crates::Target;
use crate::draft::{Draft, Need};
use crate::listing;
use crate::sources::Sources;
use crate::syntax::cfg;
use crate::syntax::outline::{Kind, Outline};
use crate::syntax::tokens::{At, Tokens};
use anyhow::Result;
use itertools::Itertools;
use std::collections::HashSet;
use std::ops::Range;

const PLATFORM_CFGS: [&str; 5] = ["unix", "windows", "target_os", "target_family", "target_env"];

const DBG: &str = "a `dbg!` is left in; it prints on the judge too, and takes its time";
const PLATFORM: &str =
    "the judge runs Windows, and this depends on the platform; the check did not run it there";

/// Adds the warnings. If `lines_with_code` is known, code that the program cannot reach gets none.
pub fn advice(
    draft: &Draft,
    lines_with_code: Option<&HashSet<usize>>,
    target: &Target,
    sources: Sources,
    remarks: &mut Remarks,
) -> Result<()> {
    let text = &draft.code.text;
    let outline = Outline::of(Tokens::of(text)?);
    let (tokens, switches) = (&outline.tokens, cfg::switches(&outline));
    let libraries = tokens.at_byte(draft.libraries());
    let line = |at: At| text[..tokens.bytes(at).start].matches('\n').count() + 1;
    let has_code = |within: Range<At>| {
        let mut lines = line(within.start)..=line(within.end - 1);
        lines_with_code.is_none_or(|with_code| lines.any(|line| with_code.contains(&line)))
    };
    let around = |at| outline.owner(at).into_iter().flat_map(|id| outline.ancestors(id));
    let is_conditional = |at| around(at).any(|id| outline.has_attribute(id, "cfg"));
    // A function that only Windows calls looks unreached in a build for this system.
    let has_conditions = target.is_windows
        && tokens.all().any(|at| asks_for_the_platform(tokens, at) && is_conditional(at));
    let may_run = |at| match around(at).find(|&id| outline[id].kind == Kind::Function) {
        Some(function) if !has_conditions => has_code(outline[function].tokens.clone()),
        _ => true,
    };

    let has_own_dbg = outline.ids().any(|id| {
        matches!(outline[id].kind, Kind::MacroRules | Kind::Import) && outline.name(id) == "dbg"
    });
    let mut found = Vec::new();
    for at in tokens.all().filter(|&at| !switches.is_off(at)) {
        let is_stds = !has_own_dbg || tokens.before(at, 2) == "std";
        let is_dbg =
            at < libraries && tokens.text(at) == "dbg" && tokens.is_macro_call(at) && is_stds;
        let advice = if is_dbg
            && !is_conditional(at)
            && !tokens.in_macro_rules(at)
            && has_code(at..tokens.skip(at + 2))
        {
            DBG
        } else if target.is_windows && is_platform_code(tokens, at) && may_run(at) {
            PLATFORM
        } else {
            continue;
        };
        found.extend(draft.code.origin(tokens.bytes(at).start).map(|origin| (origin, advice)));
    }

    let (files, mut warnings, mut notes) = (sources.files, Vec::new(), Vec::new());
    for (origin, need) in draft.live_needs() {
        if let Need::Warning(reason) = need {
            // The user cannot edit someone else's crate, so the warning names it and not a line.
            warnings.push(match &sources.crate_of(*origin).credit {
                Some(credit) => format!("in the crate `{}`: {reason}", credit.package),
                None => files.describe(Some(*origin), reason),
            });
        }
    }
    for (origin, advice) in found.into_iter().unique_by(|&(at, it)| (files.line_number(at), it)) {
        let krate = sources.crate_of(origin);
        if krate.is_users() {
            warnings.push(files.describe(Some(origin), advice));
        } else if let Some(credit) = &krate.credit {
            let name = &credit.package;
            notes.push(format!("the judge runs Windows, where the crate `{name}` was not tried"));
        }
    }
    let warnings = warnings.into_iter().unique().collect();
    remarks.warnings.extend(listing::warnings(warnings, "like these"));
    remarks.notes.extend(notes.into_iter().unique());
    Ok(())
}

fn is_platform_code(tokens: &Tokens, at: At) -> bool {
    let is_in_std = tokens.starts(at, &["os", "::"]) && tokens.text(at + 2) != "raw";
    let is_path = ["\"/dev/", "\"/proc/"].iter().any(|start| tokens.text(at).starts_with(start));
    is_in_std
        || is_path
        || asks_for_the_platform(tokens, at)
        || tokens.starts(at, &["extern", "\"C\"", "{"])
}

fn asks_for_the_platform(tokens: &Tokens, at: At) -> bool {
    cfg::condition(tokens, at)
        .is_some_and(|mut words| words.any(|at| PLATFORM_CFGS.contains(&tokens.text(at))))
}
