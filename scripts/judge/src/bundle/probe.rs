//! One quick `rustc --emit=metadata` run, whose lints tell what names alone cannot: which library
//! items and macro rules are unused, and where the judge's edition changes the program's meaning.

use super::assemble::Bundle;
use super::cfg;
use super::code::{Code, Edits, Origin};
use super::compiler::Compiler;
use super::diagnostics::Diagnostic;
use super::outline::{Keep, Outline};
use super::syntax::{name, range};
use anyhow::Result;
use itertools::Itertools;
use judge_kit::judges::Edition;
use std::collections::HashSet;
use syn::Item;

/// Lints on code that compiles under both editions but drops values at another time, with the
/// edition that changed it.
const DROP_ORDER: [(&str, Edition); 3] = [
    ("rust_2021_incompatible_closure_captures", Edition::E2021),
    ("if_let_rescope", Edition::E2024),
    ("tail_expr_drop_order", Edition::E2024),
];

#[derive(Default)]
pub struct Findings {
    pub unused: HashSet<Origin>,
    /// Places whose meaning changed in an edition after the one probed.
    pub changed: Vec<(Origin, Edition)>,
    /// `panic!("{x}")`, which prints its braces before edition 2021.
    pub literal_braces: Vec<Origin>,
}

/// `None` if the bundle does not compile under this edition, which is 2018 or later.
pub fn probe(
    bundle: &Bundle,
    file: &syn::File,
    compiler: &Compiler,
    edition: Edition,
) -> Result<Option<Findings>> {
    let outline = Outline::new(bundle, file);
    let (code, candidates) = instrument(bundle, &outline);
    let mut flags =
        ["--emit=metadata", "--cap-lints=warn", "-Adead_code"].map(String::from).to_vec();
    flags.extend(
        DROP_ORDER
            .map(|(lint, _)| lint)
            .iter()
            .chain(&["non_fmt_panics"])
            .map(|lint| format!("--force-warn={lint}")),
    );
    let build = compiler.compile(&code.text, edition, &flags)?;
    let places = |lint: &str| {
        let fired = build.diagnostics.iter().filter(|diagnostic| diagnostic.lint() == Some(lint));
        fired.flat_map(Diagnostic::offsets).filter_map(|offset| code.origin(offset)).collect_vec()
    };
    let mut findings = Findings { literal_braces: places("non_fmt_panics"), ..Findings::default() };
    for (lint, since) in DROP_ORDER {
        findings.changed.extend(places(lint).into_iter().map(|origin| (origin, since)));
    }
    // Code for another system or other flags may use what is unused here.
    let tokens = &outline.tokens;
    let is_open = |at| {
        tokens.near(at, 1) == "("
            && cfg::condition(tokens, at).is_some()
            && cfg::holds(tokens, at).is_none()
    };
    if !(0..tokens.0.len()).any(is_open) {
        let unused = [places("dead_code"), places("unused_macro_rules")].concat();
        findings.unused = unused.into_iter().filter(|origin| candidates.contains(origin)).collect();
        // The lint spares a rule that only reports an error. Had one matched, nothing would build.
        let rules = outline.parts.iter().filter(|part| part.item.is_none());
        let is_error = |at| {
            tokens.close(at).is_some_and(|close| tokens.starts(close + 4, &["compile_error", "!"]))
        };
        let errors = rules.filter(|rule| rule.tokens.first().copied().is_some_and(is_error));
        findings.unused.extend(errors.filter_map(|rule| rule.pointer));
    }
    Ok(build.succeeded.then_some(findings))
}

/// Switches the lints on for the parts that could go. Everything else counts as used.
fn instrument(bundle: &Bundle, outline: &Outline) -> (Code, HashSet<Origin>) {
    let (tokens, mut edits, mut moved) = (&outline.tokens, Edits::default(), Code::default());
    let imported = tokens.idents().filter(|&(at, _)| tokens.in_use(at));
    let (by_solution, by_libraries): (Vec<_>, Vec<_>) =
        imported.partition(|&(at, _)| tokens.0[at].range.start < bundle.libraries);
    let names = outline.parts.iter().filter(|part| part.item.is_some()).filter_map(|part| {
        match &part.keep {
            Keep::Any(names) => Some(&names[0]),
            _ => None,
        }
    });
    let definitions = names.counts();
    // An import is no use to rustc, but it has to go on resolving.
    let is_pinned = |name: &String| {
        let imports = |list: &[(usize, &str)]| list.iter().any(|(_, imported)| imported == name);
        imports(&by_solution) || (definitions.get(name) > Some(&1) && imports(&by_libraries))
    };
    let mut candidates = HashSet::new();
    for part in &outline.parts {
        match (part.item, &part.keep, part.pointer) {
            (Some(Item::Macro(syn::ItemMacro { ident: Some(ident), attrs, .. })), ..) => {
                let lint = "#[warn(unused_macro_rules)] ";
                if !attrs.iter().any(|attribute| attribute.path().is_ident("macro_export")) {
                    edits.insert(part.bytes.start, lint);
                    continue;
                }
                // rustc does not lint an exported macro, so it moves to the root as a private one.
                let definition = tokens.within(&range(ident)).start - 2;
                edits.replace(part.bytes.clone(), "");
                moved.push(lint);
                moved.push(bundle.code.slice(tokens.0[definition].range.start..part.bytes.end));
                moved.push(&*format!("\npub(crate) use {};\n", name(ident)));
            }
            (Some(Item::Use(item)), ..) => {
                // Otherwise the import would count as a use of what it names.
                edits.insert(part.bytes.start, "#[warn(dead_code)] ");
                if matches!(item.vis, syn::Visibility::Public(_)) {
                    edits.replace(range(&item.vis), "pub(crate)");
                }
            }
            (item, Keep::Any(names), Some(pointer)) if item.is_none() || !is_pinned(&names[0]) => {
                edits.insert(part.bytes.start, "#[warn(dead_code)] ");
                candidates.insert(pointer);
            }
            (None, Keep::All(_), pointer) => candidates.extend(pointer),
            _ => {}
        }
    }
    let mut code = bundle.code.edit(edits);
    code.push("\n");
    code.push(moved);
    (code, candidates)
}
