//! The solution and all of each library that it names, in one text.

use crate::code::{Code, Edits, Files, Origin};
use crate::crates::{Crate, CrateId, Fate, Installed, Target};
use crate::expand::expand;
use crate::link::link;
use crate::outline::{Kind, Outline};
use crate::tokens::{At, Tokens};
use crate::{fastout, formats, prelude};
use anyhow::Result;
use itertools::Itertools;
use judge_kit::judges::Edition;
use std::collections::BTreeMap;
use std::rc::Rc;

const DIVIDER: &str = "\n// What the solution uses of its libraries, added by `judge bundle`.\n";

/// What a piece of code asks of the judge. It counts only if that piece is kept.
pub enum Need {
    Crate(Installed),
    Refusal(String),
    Warning(String),
}

pub type Needs = Vec<(Origin, Need)>;

/// A bundle in the making.
#[derive(Clone)]
pub struct Draft {
    pub code: Code,
    pub needs: Rc<Needs>,
    has_libraries: bool,
}

impl Draft {
    /// The byte at which the solution ends and the libraries start.
    pub fn libraries(&self) -> usize {
        // The solution may hold the same line, if it was itself once a bundle.
        let is_ours = |&at: &usize| self.code.origin(at + 1).is_none();
        let divider = self.code.text.match_indices(DIVIDER).map(|(at, _)| at).find(is_ours);
        divider.filter(|_| self.has_libraries).unwrap_or(self.code.text.len())
    }

    /// The byte at which the `mod` of the library around `offset` starts.
    pub fn library_start(&self, offset: usize) -> Option<usize> {
        let tokens = Tokens::of(&self.code.text).ok()?;
        let body = tokens.enclosing(tokens.at_byte(offset)).last()?;
        Some(tokens.bytes(body.checked_sub(2)?).start)
    }

    pub fn edit(&self, edits: Edits) -> Draft {
        Draft { code: self.code.edit(edits), needs: self.needs.clone(), ..*self }
    }
}

/// A crate that goes into the bundle, as one text.
pub struct Member {
    pub krate: Crate,
    pub externs: BTreeMap<String, Fate>,
    pub code: Code,
    pub outline: Outline,
    /// Its module in the bundle; empty for the solution.
    pub module: String,
    /// The name of each `macro_rules!`, its token, and whether it is exported.
    macros: Vec<(String, At, bool)>,
}

pub type Members = BTreeMap<CrateId, Member>;

impl Member {
    fn load(krate: Crate, id: CrateId, target: &Target, files: &mut Files) -> Result<Self> {
        let mut code = expand(&krate, id, target, files)?;
        let (mut outline, mut edits) = (Outline::of(files.tokens(&code)?), Edits::default());
        formats::write_out(&outline, krate.edition, target, &mut edits);
        if krate.externs.values().any(|fate| matches!(fate, Fate::StandIn(_))) {
            fastout::expand(&outline, &mut edits);
        }
        let is_too_new = krate.edition >= Edition::E2021
            && target.editions.iter().any(|&edition| edition < Edition::E2021);
        if is_too_new && id != CrateId::SOLUTION {
            prelude::import(&outline, &mut edits);
        }
        if !edits.is_empty() {
            code = code.edit(edits);
            outline = Outline::of(files.tokens(&code)?);
        }
        let macros = outline.of_kind(Kind::MacroRules).filter_map(|id| {
            let is_exported = outline.has_attribute(id, "macro_export") && !outline.is_in_macro(id);
            Some((outline.name(id).to_owned(), outline[id].name?, is_exported))
        });
        Ok(Member {
            externs: krate.externs.clone(),
            krate,
            code,
            macros: macros.collect(),
            outline,
            module: String::new(),
        })
    }

    /// Tells whether it may need judge-io's `sharing`. A crate that the judge has may start threads.
    fn may_share_streams(&self) -> bool {
        self.outline.tokens.words().any(|(_, word)| {
            word == "reject"
                || (word.to_lowercase().contains("thread") && word != "thread_local")
                || matches!(self.externs.get(word), Some(Fate::OnJudge(_)))
        })
    }

    pub fn is_library(&self) -> bool {
        !self.module.is_empty()
    }

    pub fn has_stand_in(&self) -> bool {
        self.externs.values().any(|fate| matches!(fate, Fate::StandIn(_)))
    }

    pub fn exported_macros(&self) -> impl Iterator<Item = (&str, At)> {
        self.macros
            .iter()
            .filter(|(.., is_exported)| *is_exported)
            .map(|(name, at, _)| (&**name, *at))
    }

    /// What `#[macro_use]` brings in: its own macros, and those of others that it exports again.
    pub fn offered_macros(&self, members: &Members) -> Vec<&str> {
        let outline = &self.outline;
        let is_macro = |name: &&str| {
            members.values().flat_map(Member::exported_macros).any(|(known, _)| known == *name)
        };
        let public = outline
            .of_kind(Kind::Import)
            .filter(|&id| outline[id].visibility.is_some() && outline.lineage(id).count() == 2);
        let own = self.exported_macros().map(|(name, _)| name);
        own.chain(public.map(|id| outline.name(id)).filter(is_macro)).unique().collect()
    }

    /// Tells whether it has a `macro_rules!` of this name that the bundle does not rename.
    pub fn keeps_macro(&self, name: &str) -> bool {
        self.macros
            .iter()
            .any(|(known, _, is_exported)| known == name && !(*is_exported && self.is_library()))
    }

    /// `#[macro_export]` puts a macro at the bundle's root, where its own name might clash.
    pub fn exported_name(&self, name: &str) -> String {
        format!("{}_{name}_macro", self.module)
    }

    /// Tells whether a module called `name` at the bundle's root could clash with one of its names.
    fn clashes_with(&self, name: &str) -> bool {
        let outline = &self.outline;
        outline.ids().filter(|&id| outline.name(id) == name).any(|id| match outline[id].kind {
            Kind::Import => {
                outline.lineage(id).count() == 2 && {
                    let path = outline[id].import.as_ref().map_or(&[][..], |import| &import.path);
                    path.len() == 1 || outline.tokens.text(path[0]) != name
                }
            }
            Kind::Module | Kind::Struct | Kind::Enum | Kind::Alias | Kind::Trait => true,
            _ => false,
        })
    }
}

pub fn assemble(crates: &[Crate], target: &Target, files: &mut Files) -> Result<Draft> {
    let mut members = load(crates, target, files)?;
    name_modules(&mut members);
    let mut needs = Vec::new();
    let mut code = link(&members, CrateId::SOLUTION, target, &mut needs);
    let has_libraries = members.len() > 1;
    if has_libraries {
        let allowed = allowed_lints(&mut code, &members)?;
        code.push(if code.text.ends_with('\n') { "" } else { "\n" });
        code.push(DIVIDER);
        for (&id, library) in members.iter().skip(1) {
            let credit = library
                .krate
                .credit
                .as_ref()
                .map_or(String::new(), |credit| format!("// {credit}\n"));
            code.push(&*format!("\n{credit}#[allow({allowed})]\nmod {} {{\n", library.module));
            code.push(link(&members, id, target, &mut needs));
            code.push("\n");
            for (name, _) in library.exported_macros().unique_by(|(name, _)| *name) {
                code.push(&*format!("pub use crate::{} as {name};\n", library.exported_name(name)));
            }
            code.push("}\n");
        }
    }
    Ok(Draft { code, needs: needs.into(), has_libraries })
}

/// The solution, and each library whose name some loaded crate mentions.
fn load(crates: &[Crate], target: &Target, files: &mut Files) -> Result<Members> {
    let (mut members, mut unreadable) = (Members::new(), BTreeMap::new());
    let mut wanted = vec![CrateId::SOLUTION];
    // judge-io comes last, since what it needs depends on the others.
    let is_judge_io = |id: CrateId| crates[id.0].name == "judge_io";
    while let Some(at) = wanted.iter().position_min_by_key(|&id| is_judge_io(id)) {
        let id = wanted.swap_remove(at);
        if members.contains_key(&id) || unreadable.contains_key(&id) {
            continue;
        }
        let mut krate = crates[id.0].clone();
        if is_judge_io(id) {
            let is_shared = members.values().any(Member::may_share_streams);
            if is_shared { &mut krate.unset_cfgs } else { &mut krate.cfgs }
                .insert("unshared".into());
        }
        match Member::load(krate, id, target, files) {
            Ok(member) => {
                wanted.extend(
                    member
                        .outline
                        .tokens
                        .words()
                        .filter_map(|(_, word)| member.externs.get(word)?.source())
                        .unique(),
                );
                members.insert(id, member);
            }
            Err(error) if id == CrateId::SOLUTION => return Err(error),
            // That matters only if something uses it.
            Err(error) => drop(unreadable.insert(id, format!("{error:#}"))),
        }
    }
    for fate in members.values_mut().flat_map(|member| member.externs.values_mut()) {
        if let Some(reason) = fate.source().and_then(|id| unreadable.get(&id)) {
            *fate = Fate::Refused(format!("this crate cannot be bundled: {reason}"));
        }
    }
    Ok(members)
}

/// A library takes the name that the solution has for it, unless something could be mistaken for it.
fn name_modules(members: &mut Members) {
    for id in members.keys().copied().skip(1).collect_vec() {
        let solution = &members[&CrateId::SOLUTION];
        let is_taken = |name: &String| {
            let is_another = |member: &Member| match member.externs.get(name) {
                Some(Fate::OnJudge(_)) => true,
                Some(fate) => !member.is_library() && fate.source() != Some(id),
                None => false,
            };
            is_another(solution)
                || solution.clashes_with(name)
                || members.values().any(|member| member.module == *name)
        };
        let given = solution.externs.iter().find(|(_, fate)| fate.source() == Some(id));
        let first = given.map_or(&members[&id].krate.name, |(name, _)| name).clone();
        let mut names = std::iter::successors(Some(first), |name| Some(format!("{name}_crate")));
        let module = names.find(|name| !is_taken(name)).expect("names go on");
        members.entry(id).and_modify(|member| member.module = module);
    }
}

/// The lints to allow in libraries. Under Cargo the solution's `#![deny]` would not reach them.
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
