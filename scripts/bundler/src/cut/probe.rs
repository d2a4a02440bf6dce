//! The probe: one quick run of rustc, which shows what names alone cannot. That is which library
//! items and macro rules are unused, and which types the program has.

use crate::analyst::Analyst;
use crate::draft::Draft;
use crate::ir::{self, Program};
use crate::syntax::code::{Code, Edits, Origin};
use crate::syntax::outline::{Kind, Outline};
use crate::syntax::tokens::Tokens;
use anyhow::Result;
use std::collections::HashSet;

pub struct Probed {
    /// Where rustc's lints point.
    pub unused: HashSet<Origin>,
    /// Every word in the demangled names of the bundle's functions, type arguments included.
    pub present: HashSet<String>,
}

/// `None` if the draft does not compile.
pub fn probe(draft: &Draft, analyst: &Analyst) -> Result<Option<Probed>> {
    // The solution's own dead code stays in the bundle, so it has to count as used.
    let lints = ["--cap-lints=warn", "-Adead_code"];
    let flags = [&ir::FLAGS[..], &lints].concat();
    let instrumented = Draft { code: instrument(draft)?, ..draft.clone() };
    let Ok(done) = analyst.compile(&instrumented, &analyst.editions(draft), &flags)? else {
        return Ok(None);
    };
    let mut unused = HashSet::new();
    for diagnostic in &done.build.diagnostics {
        if matches!(diagnostic.lint(), Some("dead_code" | "unused_macro_rules")) {
            unused.extend(diagnostic.offsets().filter_map(|offset| done.code.origin(offset)));
        }
    }
    let modules = [done.build.ir()?];
    let program = Program::parse(&modules);
    let own = program.demangled_names().filter(|demangled_name| demangled_name.contains("main::"));
    let words = own.flat_map(|demangled_name| {
        demangled_name.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
    });
    Ok(Some(Probed { unused, present: words.map(String::from).collect() }))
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
                edits.insert(tokens.bytes(item.visibility.unwrap_or(item.keyword)).start, LINTS)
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
