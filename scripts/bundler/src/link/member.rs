//! One crate of a bundle, before it is linked.

use crate::crates::{Crate, CrateId, Dependency, Installed, Target};
use crate::read::expand::expand;
use crate::syntax::code::{Code, Edits, Files};
use crate::syntax::imports::Import;
use crate::syntax::outline::{Kind, Outline};
use crate::syntax::tokens::At;
use anyhow::Result;
use itertools::Itertools;
use std::collections::{BTreeMap, BTreeSet};

/// A crate that goes into the bundle, as one text.
pub struct Member {
    pub krate: Crate,
    pub externs: BTreeMap<String, Dependency>,
    pub code: Code,
    pub outline: Outline,
    pub features_used: BTreeSet<String>,
    /// Its module in the bundle; empty for the solution.
    pub module: String,
    /// The name of each `macro_rules!`, its token, and whether it is exported.
    macros: Vec<(String, At, bool)>,
}

pub type Members = BTreeMap<CrateId, Member>;

impl Member {
    pub fn load(krate: Crate, id: CrateId, target: &Target, files: &mut Files) -> Result<Self> {
        let expanded = expand(&krate, id, target, files)?;
        let outline = Outline::of(files.tokens(&expanded.code)?);
        Ok(Member {
            externs: krate.externs.clone(),
            krate,
            code: expanded.code,
            features_used: expanded.features_used,
            macros: macros_in(&outline),
            outline,
            module: String::new(),
        })
    }

    pub fn edit(&mut self, edits: Edits, files: &Files) -> Result<()> {
        if !edits.is_empty() {
            self.code = self.code.edit(edits);
            self.outline = Outline::of(files.tokens(&self.code)?);
            self.macros = macros_in(&self.outline);
        }
        Ok(())
    }

    pub fn defines_macro(&self, name: &str) -> bool {
        self.macros.iter().any(|(known, ..)| known == name)
    }

    pub fn macro_names(&self) -> Vec<String> {
        self.macros.iter().map(|(name, ..)| name.clone()).collect()
    }

    pub fn is_library(&self) -> bool {
        !self.module.is_empty()
    }

    pub fn has_stand_in(&self) -> bool {
        self.name_for_stand_in().is_some()
    }

    /// What it calls proconio, if judge-io stands in for that.
    pub fn name_for_stand_in(&self) -> Option<&str> {
        let (name, _) = self
            .externs
            .iter()
            .find(|(_, dependency)| matches!(dependency, Dependency::StandIn(_)))?;
        Some(name)
    }

    pub fn exported_macros(&self) -> impl Iterator<Item = (&str, At)> {
        self.macros
            .iter()
            .filter(|(.., is_exported)| *is_exported)
            .map(|(name, at, _)| (&**name, *at))
    }

    /// What `#[macro_use]` brings in: its own macros, and those that it re-exports from other
    /// members.
    pub fn offered_macros<'a>(&'a self, members: &'a Members) -> Vec<&'a str> {
        let is_macro = |name: &str| {
            members.values().flat_map(Member::exported_macros).any(|(known, _)| known == name)
        };
        let mut names = self.exported_macros().map(|(name, _)| name).collect_vec();
        for import in self.exports() {
            let tokens = &self.outline.tokens;
            match (import.binding, &import.path[..]) {
                (Some(binding), [.., last]) if is_macro(tokens.text(*last)) => {
                    names.push(tokens.text(binding));
                }
                (None, &[krate]) => {
                    let source = self.externs.get(tokens.text(krate)).and_then(Dependency::source);
                    if let Some(library) = source.and_then(|id| members.get(&id)) {
                        names.extend(library.offered_macros(members));
                    }
                }
                _ => {}
            }
        }
        names.into_iter().unique().collect()
    }

    /// The judge's crates from which it re-exports everything, or one of these `macros`.
    pub fn judges_crates_offering(&self, macros: &[&str]) -> Vec<&Installed> {
        let (tokens, mut found) = (&self.outline.tokens, Vec::new());
        for import in self.exports() {
            let may_be_one = match import.binding {
                Some(binding) => macros.contains(&tokens.text(binding)),
                None => import.path.len() == 1,
            };
            let first = import.path.first().and_then(|&at| self.externs.get(tokens.text(at)));
            if let Some(Dependency::OnJudge(installed)) = first.filter(|_| may_be_one) {
                found.push(installed);
            }
        }
        found.into_iter().unique().collect()
    }

    /// Each `pub use` at its root. After one such as `pub use prelude::*`, those in its modules too.
    fn exports(&self) -> Vec<&Import> {
        let (outline, mut at_root, mut in_modules) = (&self.outline, Vec::new(), Vec::new());
        for id in outline.of_kind(Kind::Import).filter(|&id| outline[id].visibility.is_some()) {
            let list = if outline.is_import_at_root(id) { &mut at_root } else { &mut in_modules };
            list.extend(&outline[id].import);
        }
        let is_a_crate = |&at: &At| self.externs.contains_key(outline.tokens.text(at));
        let is_own_glob =
            |it: &&Import| it.binding.is_none() && !it.path.first().is_some_and(is_a_crate);
        if at_root.iter().any(is_own_glob) {
            at_root.extend(in_modules);
        }
        at_root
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
    pub fn clashes_with(&self, name: &str) -> bool {
        let outline = &self.outline;
        outline.ids().filter(|&id| outline.name(id) == name).any(|id| match outline[id].kind {
            Kind::Import => {
                outline.is_import_at_root(id) && {
                    let path = outline[id].import.as_ref().map_or(&[][..], |import| &import.path);
                    path.len() == 1 || outline.tokens.text(path[0]) != name
                }
            }
            Kind::Module | Kind::Struct | Kind::Enum | Kind::Alias | Kind::Trait => true,
            _ => false,
        })
    }
}

fn macros_in(outline: &Outline) -> Vec<(String, At, bool)> {
    let macros = outline.of_kind(Kind::MacroRules).filter_map(|id| {
        let is_exported = outline.has_attribute(id, "macro_export") && !outline.is_in_macro(id);
        Some((outline.name(id).to_owned(), outline[id].name?, is_exported))
    });
    macros.collect()
}
