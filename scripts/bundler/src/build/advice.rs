//! Warnings about code that compiles here and may still cost a submission.

use super::sources::Sources;
use crate::crates::Target;
use crate::draft::Draft;
use crate::syntax::cfg;
use crate::syntax::code::Origin;
use crate::syntax::outline::Outline;
use crate::syntax::tokens::Tokens;
use anyhow::Result;

const PLATFORM_CFGS: [&str; 5] = ["unix", "windows", "target_os", "target_family", "target_env"];

pub fn advice(
    draft: &Draft,
    target: &Target,
    sources: Sources,
) -> Result<Vec<(Origin, &'static str)>> {
    let outline = Outline::of(Tokens::of(&draft.code.text)?);
    let (tokens, switches) = (&outline.tokens, cfg::switches(&outline));
    let libraries = tokens.at_byte(draft.libraries());
    let is_conditional = |at| {
        outline
            .owner(at)
            .is_some_and(|id| outline.lineage(id).any(|id| outline.has_attribute(id, "cfg")))
    };
    let is_platform_code = |at| {
        let is_of_std = tokens.starts(at, &["os", "::"]) && tokens.text(at + 2) != "raw";
        let is_path =
            ["\"/dev/", "\"/proc/"].iter().any(|start| tokens.text(at).starts_with(start));
        let asks = cfg::condition(tokens, at)
            .is_some_and(|mut words| words.any(|at| PLATFORM_CFGS.contains(&tokens.text(at))));
        is_of_std || is_path || asks || tokens.starts(at, &["extern", "\"C\"", "{"])
    };
    let found = tokens.all().filter(|&at| !switches.is_off(at)).filter_map(|at| {
        let advice = if at < libraries && tokens.starts(at, &["dbg", "!"]) && !is_conditional(at) && !tokens.in_macro_rules(at) {
            "a `dbg!` is left in; it prints on the judge too, and takes its time"
        } else if target.is_windows && is_platform_code(at) {
            "the judge runs Windows, and this depends on the platform; the check did not run it there"
        } else {
            return None;
        };
        let origin = draft.code.origin(tokens.bytes(at).start)?;
        // judge-io is tested on Windows.
        if sources.crate_of(origin).is_judge_io() { None } else { Some((origin, advice)) }
    });
    Ok(found.collect())
}
