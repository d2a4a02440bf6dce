//! Step 2: joins the solution and each library that it names into one text with the same meaning.

mod callers;
mod fastout;
mod formats;
mod member;
mod mentions;
mod paths;
mod prelude;
mod readable;

use crate::crates::{Crate, CrateId, Dependency, Target};
use crate::draft::{DIVIDER, Draft};
use crate::read::builtins::{BUILD_MACROS, LOCATION_MACROS};
use crate::syntax::code::{Code, Edits, Files};
use crate::syntax::outline::Kind;
use crate::syntax::tokens::Tokens;
use anyhow::Result;
use itertools::Itertools;
use judge_kit::judges::Edition;
use member::{Member, Members};
use mentions::may_name_a_crate;
use paths::link;
use std::collections::{BTreeMap, BTreeSet};

pub fn assemble(crates: &[Crate], target: &Target, files: &mut Files) -> Result<Draft> {
    let mut members = load(crates, target, files)?;
    adapt(&mut members, target, files)?;
    name_modules(&mut members);
    let mut needs = Vec::new();
    let mut code = link(&members, CrateId::SOLUTION, target, &mut needs);
    let has_libraries = members.len() > 1;
    if has_libraries {
        let allowed = allowed_lints(&mut code, &members)?;
        code.push(if code.text.ends_with('\n') { "" } else { "\n" });
        code.push(DIVIDER);
        // The user's own come first.
        for (&id, library) in
            members.iter().skip(1).sorted_by_key(|(_, library)| !library.krate.is_users())
        {
            let credit = library
                .krate
                .credit
                .as_ref()
                .map_or(String::new(), |credit| format!("// {credit}\n"));
            let public = if is_exported(id, &members) { "pub " } else { "" };
            let module = &library.module;
            code.push(&*format!("\n{credit}#[allow({allowed})]\n{public}mod {module} {{\n"));
            code.push(link(&members, id, target, &mut needs));
            code.push("\n");
            for (name, _) in library.exported_macros().unique_by(|(name, _)| *name) {
                code.push(&*format!("pub use crate::{} as {name};\n", library.exported_name(name)));
            }
            code.push("}\n");
        }
    }
    // A package's library has the solution's features.
    let users = members.values().filter(|member| member.krate.is_users());
    let asked = users.flat_map(|member| &member.features_used).unique();
    let solutions = &members[&CrateId::SOLUTION].krate.features;
    let features_used = asked.filter(|&feature| solutions.contains(feature)).cloned().collect();
    Ok(Draft { code, needs: needs.into(), features_used, has_libraries })
}

/// Tells whether some crate re-exports a whole library, with `pub extern crate` or `pub use`.
fn is_exported(library: CrateId, members: &Members) -> bool {
    members.values().any(|Member { outline, externs, .. }| {
        let is_its_name = |at| {
            externs
                .get(outline.tokens.text(at))
                .is_some_and(|dependency| dependency.source() == Some(library))
        };
        outline.ids().filter(|&id| outline[id].visibility.is_some()).any(|id| {
            match (outline[id].kind, &outline[id].import) {
                (Kind::ExternCrate, _) => is_its_name(outline[id].keyword + 2),
                (_, Some(import)) => {
                    import.binding.is_some()
                        && matches!(import.path[..], [name] if is_its_name(name))
                }
                _ => false,
            }
        })
    })
}

/// The solution, and each library that a path in some loaded crate may lead to.
fn load(crates: &[Crate], target: &Target, files: &mut Files) -> Result<Members> {
    let (mut members, mut unreadable) = (Members::new(), BTreeMap::new());
    let mut wanted = vec![CrateId::SOLUTION];
    while let Some(id) = wanted.pop() {
        if members.contains_key(&id) || unreadable.contains_key(&id) {
            continue;
        }
        match Member::load(crates[id.0].clone(), id, target, files) {
            Ok(member) => {
                for (at, word) in member.outline.tokens.words() {
                    if let Some(dependency) = member.externs.get(word)
                        && may_name_a_crate(&member.outline, at)
                    {
                        wanted.extend(dependency.source());
                    }
                }
                members.insert(id, member);
            }
            Err(error) if id == CrateId::SOLUTION => return Err(error),
            // That matters only if something uses it.
            Err(error) => drop(unreadable.insert(id, format!("{error:#}"))),
        }
    }
    // Only now is it known whether a library shadows `line!` or another built-in macro.
    for id in members.keys().copied().collect_vec() {
        let hidden_builtins = hidden_builtins(&members[&id], &members);
        if !hidden_builtins.is_empty() {
            let krate = Crate { hidden_builtins, ..crates[id.0].clone() };
            members.insert(id, Member::load(krate, id, target, files)?);
        }
    }
    for dependency in members.values_mut().flat_map(|member| member.externs.values_mut()) {
        if let Some(reason) = dependency.source().and_then(|id| unreadable.get(&id)) {
            *dependency = Dependency::Refused(format!("this crate cannot be bundled: {reason}"));
        }
    }
    Ok(members)
}

/// The built-in macros whose names the member defines, or imports from a library.
fn hidden_builtins(member: &Member, members: &Members) -> BTreeSet<String> {
    let outline = &member.outline;
    let imports_all =
        outline.of_kind(Kind::ExternCrate).any(|id| outline.has_attribute(id, "macro_use"));
    let libraries = member
        .externs
        .values()
        .filter_map(|dependency| members.get(&dependency.source()?))
        .collect_vec();
    let is_hidden = |name: &&str| {
        let is_imported =
            imports_all || outline.of_kind(Kind::Import).any(|id| outline.name(id) == *name);
        let is_offered =
            || libraries.iter().any(|library| library.offered_macros(members).contains(name));
        let is_renamed_so =
            outline.tokens.words().any(|(at, _)| outline.tokens.starts(at, &["as", name]));
        member.defines_macro(name) || (is_imported && (is_renamed_so || is_offered()))
    };
    LOCATION_MACROS.into_iter().chain(BUILD_MACROS).filter(is_hidden).map(String::from).collect()
}

/// Rewrites what would change its meaning on the judge, or once the crates are joined: format
/// strings, proconio's attributes, the prelude and exported macros.
fn adapt(members: &mut Members, target: &Target, files: &Files) -> Result<()> {
    let formatters = formats::formatters(members.values().map(|member| &member.outline));
    // The text is also linted under the edition of its oldest crate.
    let written = members.values().map(|member| member.krate.edition);
    let oldest = written.chain(target.editions.iter().copied()).min();
    let solution = members[&CrateId::SOLUTION].krate.clone();
    let solutions_macros = members[&CrateId::SOLUTION].macro_names();
    let is_proconio_named = members.values().any(|member| member.krate.is_stand_in());
    for (&id, member) in members {
        let (edition, mut edits) = (member.krate.edition, Edits::default());
        formats::write_out(&member.outline, &formatters, edition, target, &mut edits);
        if let Some(name) = member.name_for_stand_in().filter(|_| is_proconio_named) {
            fastout::expand(&member.code, &member.outline, name, &mut edits);
            readable::expand(&member.outline, name, &mut edits);
        }
        let may_get_an_older_prelude = edition >= Edition::E2021 && oldest < Some(Edition::E2021);
        if may_get_an_older_prelude && id != CrateId::SOLUTION {
            prelude::import(&member.outline, &mut edits);
        }
        member.edit(edits, files)?;
        if id != CrateId::SOLUTION {
            let copies = callers::copy_for_calls_within(member, &solutions_macros);
            member.edit(copies, files)?;
            let values = callers::evaluate(member, &solution, target, files);
            member.edit(values, files)?;
        }
    }
    Ok(())
}

/// A library's module gets the name that the solution uses for it, with `_crate` added on a clash.
fn name_modules(members: &mut Members) {
    for id in members.keys().copied().skip(1).collect_vec() {
        let solution = &members[&CrateId::SOLUTION];
        let is_taken = |name: &String| {
            let is_another = |member: &Member| match member.externs.get(name) {
                Some(Dependency::OnJudge(_)) => true,
                Some(dependency) => !member.is_library() && dependency.source() != Some(id),
                None => false,
            };
            is_another(solution)
                || solution.clashes_with(name)
                || members.values().any(|member| member.module == *name)
        };
        let given = solution.externs.iter().find(|(_, dependency)| dependency.source() == Some(id));
        let first = given.map_or(&members[&id].krate.name, |(name, _)| name).clone();
        let mut names = std::iter::successors(Some(first), |name| Some(format!("{name}_crate")));
        let module = names.find(|name| !is_taken(name)).expect("names go on");
        members.entry(id).and_modify(|member| member.module = module);
    }
}

/// The lints to allow in libraries, since under Cargo the solution's `#![deny]` would not reach
/// them. It also turns the solution's `forbid` into `deny`, which an `allow` can override.
fn allowed_lints(solution: &mut Code, members: &Members) -> Result<String> {
    let (tokens, mut edits) = (Tokens::of(&solution.text)?, Edits::default());
    let mut libraries = members.values().skip(1);
    let has_unsafe =
        libraries.any(|library| library.outline.tokens.words().any(|(_, word)| word == "unsafe"));
    let mut allowed = vec!["warnings".to_owned()];
    for (at, level) in
        tokens.words().filter(|&(at, _)| at >= 3 && tokens.starts(at - 3, &["#", "!", "["]))
    {
        let lints = tokens
            .arguments(at + 1)
            .into_iter()
            .filter(|lint| lint.len() == 1)
            .map(|lint| tokens.text(lint.start));
        let lints = lints
            .filter(|&lint| lint != "unsafe_code" || has_unsafe)
            .map(String::from)
            .collect_vec();
        if level == "forbid" && !lints.is_empty() {
            edits.replace(tokens.bytes(at), "deny");
        }
        if ["deny", "forbid"].contains(&level) {
            allowed.extend(lints);
        }
    }
    *solution = solution.edit(edits);
    Ok(allowed.iter().unique().join(", "))
}
