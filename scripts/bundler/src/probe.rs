//! One quick `rustc --emit=metadata` run, whose lints tell what names alone cannot: which library
//! items and macro rules are unused, and where an edition changes the program's meaning.

use crate::assemble::Draft;
use crate::code::{Code, Edits, Origin};
use crate::compiler::Compiler;
use crate::diagnostics::Diagnostic;
use crate::outline::{Kind, Outline};
use crate::tokens::Tokens;
use anyhow::Result;
use itertools::Itertools;
use judge_kit::judges::Edition;
use std::collections::HashSet;

/// Lints on code that compiles under both editions but drops values at another time, with the
/// edition that changed it.
const DROP_ORDER: [(&str, Edition); 3] = [
    ("rust_2021_incompatible_closure_captures", Edition::E2021),
    ("if_let_rescope", Edition::E2024),
    ("tail_expr_drop_order", Edition::E2024),
];

pub struct Findings {
    pub unused: HashSet<Origin>,
    /// Places whose meaning changed in an edition after the one probed.
    pub changed: Vec<(Origin, Edition)>,
}

/// `None` if the draft does not compile under this edition, which is 2018 or later.
pub fn probe(draft: &Draft, compiler: &Compiler, edition: Edition) -> Result<Option<Findings>> {
    let code = instrument(draft)?;
    // The solution's own dead code stays in the bundle, so it has to count as used.
    let flags =
        ["--emit=metadata", "--cap-lints=warn", "-Adead_code"].map(String::from).into_iter();
    let flags =
        flags.chain(DROP_ORDER.map(|(lint, _)| format!("--force-warn={lint}"))).collect_vec();
    let build = compiler.compile(&code.text, edition, &flags)?;
    let places = |lint: &str| {
        let fired = build.diagnostics.iter().filter(|diagnostic| diagnostic.lint() == Some(lint));
        fired.flat_map(Diagnostic::offsets).filter_map(|offset| code.origin(offset)).collect_vec()
    };
    let changed = DROP_ORDER
        .iter()
        .flat_map(|&(lint, since)| places(lint).into_iter().map(move |origin| (origin, since)));
    let unused = [places("dead_code"), places("unused_macro_rules")].concat().into_iter().collect();
    Ok(build.succeeded.then_some(Findings { unused, changed: changed.collect() }))
}

/// Switches the lints on in the libraries, and off in the solution.
fn instrument(draft: &Draft) -> Result<Code> {
    // A denied lint, capped to a warning, gets past `allow(warnings)`.
    const LINTS: &str = "#[deny(dead_code, unused_macro_rules)] ";
    let outline = Outline::of(Tokens::of(&draft.code.text)?);
    let (tokens, mut edits, mut moved) = (&outline.tokens, Edits::default(), Code::default());
    let libraries = tokens.at_byte(draft.libraries());
    for (at, level) in tokens.words().take_while(|&(at, _)| at < libraries) {
        if ["warn", "deny", "forbid"].contains(&level)
            && tokens.before(at, 1) == "["
            && tokens.text(at + 1) == "("
        {
            edits.replace(tokens.bytes(at), "allow");
        }
    }
    for id in
        outline.ids().filter(|&id| outline[id].keyword >= libraries && !outline.is_in_macro(id))
    {
        let item = &outline[id];
        match item.kind {
            Kind::Module if item.parent.is_none() => {
                edits.insert(tokens.bytes(item.keyword).start, LINTS)
            }
            // rustc does not lint an exported macro, so it moves to the root as a private one.
            Kind::MacroRules
                if outline.has_attribute(id, "macro_export")
                    && !outline.has_attribute(id, "cfg") =>
            {
                edits.replace(tokens.span(item.tokens.clone()), "");
                moved.push(LINTS);
                moved.push(draft.code.slice(tokens.span(item.keyword..item.tokens.end)));
                moved.push(&*format!("\npub(crate) use {};\n", outline.name(id)));
            }
            Kind::Use => {
                if let Some(at) = item.visibility.filter(|&at| tokens.text(at + 1) != "(") {
                    edits.replace(tokens.bytes(at), "pub(crate)");
                }
            }
            _ => {}
        }
    }
    let mut code = draft.code.edit(edits);
    code.push("\n");
    code.push(moved);
    Ok(code)
}
