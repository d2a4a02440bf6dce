//! The solution and all of each library that it names, in one text.

use super::code::{Code, Edits, Files, Origin};
use super::crates::{Crate, Extern};
use super::expand::expand;
use super::fastout;
use super::link::{Need, link};
use super::member::Member;
use super::tokens::Tokens;
use anyhow::Result;
use itertools::Itertools;
use std::collections::BTreeMap;
use std::path::Path;

#[derive(Clone)]
pub struct Bundle {
    pub code: Code,
    /// The byte at which the solution ends and the libraries start.
    pub libraries: usize,
}

pub fn assemble(
    crates: &[Crate],
    root: &Path,
    files: &mut Files,
) -> Result<(Bundle, Vec<(Origin, Need)>)> {
    let mut members = load(crates, root, files)?;
    name_modules(&mut members);
    let (solution, mut needs) = (&members[&0], Vec::new());
    let mut code = link(&members, 0, &mut needs);
    if members.len() == 1 {
        return Ok((Bundle { libraries: code.text.len(), code }, needs));
    }
    let allowed = allowed_lints(&mut code, &members);
    if !code.text.ends_with('\n') {
        code.push("\n");
    }
    let libraries = code.text.len();
    code.push("\n// What the solution uses of its libraries, added by `judge bundle`.\n");
    for (&index, library) in members.iter().skip(1) {
        let module = &library.module;
        code.push(&*format!("\n#[allow({allowed})]\nmod {module} {{\n"));
        code.push(link(&members, index, &mut needs));
        code.push("\n");
        for (name, _) in library.macros.iter().unique_by(|(name, _)| name) {
            code.push(&*format!("pub use crate::{} as {name};\n", library.exported_name(name)));
        }
        code.push("}\n");
        let names =
            solution.krate.externs.iter().filter(|(_, used)| **used == Extern::Bundled(index));
        for (name, _) in
            names.filter(|(name, _)| *name != module && !solution.scopes.is_taken(name))
        {
            code.push(&*format!("#[allow(unused_imports)]\nuse crate::{module} as {name};\n"));
        }
    }
    // These are visible everywhere only if the root names them.
    let names = |member: &Member, name| {
        member.tokens.idents().any(|(at, _)| member.tokens.starts(at, &["extern", "crate", name]))
    };
    if !names(solution, "alloc") && members.values().any(|member| names(member, "alloc")) {
        code.push("extern crate alloc;\n");
    }
    Ok((Bundle { code, libraries }, needs))
}

/// The solution, and each library whose name some loaded crate mentions.
fn load<'a>(
    crates: &'a [Crate],
    root: &Path,
    files: &mut Files,
) -> Result<BTreeMap<usize, Member<'a>>> {
    let (mut members, mut wanted) = (BTreeMap::new(), vec![0]);
    while let Some(index) = wanted.pop() {
        if members.contains_key(&index) {
            continue;
        }
        let (krate, mut code) = (&crates[index], expand(crates, index, root, files)?);
        if krate.name == "judge_io" {
            code.push(fastout::FUNCTION);
        }
        if matches!(krate.externs.get("proconio"), Some(Extern::Bundled(_))) {
            code = fastout::expand(&code, &files.parse(&code)?);
        }
        let file = files.parse(&code)?;
        let member = Member::new(krate, code, &file);
        wanted.extend(member.tokens.idents().filter_map(
            |(_, name)| match krate.externs.get(name)? {
                Extern::Bundled(library) => Some(*library),
                _ => None,
            },
        ));
        members.insert(index, member);
    }
    Ok(members)
}

/// A library keeps its name unless something else in the bundle could be mistaken for it.
fn name_modules(members: &mut BTreeMap<usize, Member>) {
    for index in members.keys().copied().skip(1).collect_vec() {
        let solution = &members[&0];
        let is_taken = |name: &String| {
            let is_another_crate = solution
                .krate
                .externs
                .get(name)
                .is_some_and(|used| *used != Extern::Bundled(index));
            is_another_crate
                || solution.scopes.is_taken(name)
                || members
                    .values()
                    .any(|member| member.module == *name || member.scopes.defines(name))
        };
        let mut names = std::iter::successors(Some(members[&index].krate.name.clone()), |name| {
            Some(format!("{name}_crate"))
        });
        let module = names.find(|name| !is_taken(name)).expect("names go on");
        members.entry(index).and_modify(|member| member.module = module);
    }
}

/// The lints to allow in libraries. Under Cargo the solution's `#![deny]` would not reach them.
fn allowed_lints(solution: &mut Code, members: &BTreeMap<usize, Member>) -> String {
    let (tokens, mut edits) = (Tokens::of(&solution.text), Edits::default());
    let has_unsafe = members
        .values()
        .skip(1)
        .any(|library| library.tokens.idents().any(|(_, word)| word == "unsafe"));
    let mut allowed = vec!["unused".to_owned()];
    for (at, level) in
        tokens.idents().filter(|&(at, _)| tokens.near(at, -2) == "!" && tokens.near(at, -3) == "#")
    {
        let lints = tokens
            .arguments(at + 1)
            .into_iter()
            .filter(|lint| lint.len() == 1)
            .map(|lint| tokens.near(lint.start, 0));
        let lints = lints
            .filter(|&lint| lint != "unsafe_code" || has_unsafe)
            .map(String::from)
            .collect_vec();
        if level == "forbid" && !lints.is_empty() {
            edits.replace(tokens.span(at, at), "deny");
        }
        if ["warn", "deny", "forbid"].contains(&level) {
            allowed.extend(lints);
        }
    }
    *solution = solution.edit(edits);
    allowed.iter().unique().join(", ")
}
