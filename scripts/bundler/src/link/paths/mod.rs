//! Rewrites one crate's paths and macros for a file in which each library is a module.

mod extern_crates;

use super::callers::{dependent_macros, is_callers_macro};
use super::member::{Member, Members};
use super::mentions::{import_from, starts_path};
use crate::crates::{CrateId, Dependency, Target};
use crate::draft::{Need, Needs};
use crate::read::builtins::LOCATION_MACROS;
use crate::syntax::cfg;
use crate::syntax::code::{Code, Edits};
use crate::syntax::names::{Names, Space};
use crate::syntax::outline::{ItemId, Kind, Outline};
use crate::syntax::tokens::{At, Tokens};
use itertools::Itertools;
use judge_kit::judges::Edition;
use std::collections::BTreeMap;

/// Words that became keywords, with the edition in which each did.
const NEW_KEYWORDS: [(&str, Edition); 4] = [
    ("async", Edition::E2018),
    ("await", Edition::E2018),
    ("try", Edition::E2018),
    ("gen", Edition::E2024),
];

struct Linker<'a> {
    members: &'a Members,
    this: &'a Member,
    outline: &'a Outline,
    tokens: &'a Tokens,
    names: Names<'a>,
    target: &'a Target,
    externs: BTreeMap<String, Dependency>,
    names_of_std: Vec<&'a str>,
    /// Macros that need no import, with their crate's module and the first token that sees them.
    macros: BTreeMap<&'a str, (&'a str, At)>,
    solutions_macros: Vec<String>,
    /// The macros in which `crate` is the caller's.
    dependent: Vec<ItemId>,
    edits: Edits,
    needs: &'a mut Needs,
}

pub fn link(members: &Members, id: CrateId, target: &Target, needs: &mut Needs) -> Code {
    let this = &members[&id];
    let (outline, tokens, externs) = (&this.outline, &this.outline.tokens, this.externs.clone());
    let (names, macros, edits) = (Names::of(outline), BTreeMap::new(), Edits::default());
    let names_of_std = vec!["core", "alloc"];
    let solutions_macros = members[&CrateId::SOLUTION].macro_names();
    let mut linker = Linker {
        names_of_std,
        members,
        this,
        outline,
        tokens,
        names,
        target,
        externs,
        macros,
        dependent: dependent_macros(outline, &solutions_macros),
        solutions_macros,
        edits,
        needs,
    };
    let switches = cfg::switches(outline);
    for item in
        outline.of_kind(Kind::ExternCrate).filter(|&item| !switches.is_off(outline[item].keyword))
    {
        linker.extern_crate(item, id);
    }
    for (name, at) in this.exported_macros().filter(|_| this.is_library()) {
        linker.edits.replace(tokens.bytes(at), &this.exported_name(name));
        linker.macros.entry(name).or_insert((&this.module, at));
    }
    // A private macro of the same name hides an exported one.
    linker.macros.retain(|name, _| !this.keeps_macro(name));
    // What `stringify!` shows has to stay as written.
    let is_shown = |at| tokens.enclosing(at).any(|open| tokens.before(open, 2) == "stringify");
    let is_extern_crate =
        |at| outline.owner(at).is_some_and(|item| outline[item].kind == Kind::ExternCrate);
    for (at, word) in tokens.words().filter(|&(at, _)| !is_shown(at) && !is_extern_crate(at)) {
        if NEW_KEYWORDS.iter().any(|&(new, since)| {
            word == new && this.krate.edition < since && since <= target.newest()
        }) {
            linker.edits.insert(tokens.bytes(at).start, "r#");
        } else if !switches.is_off(at) {
            linker.word(at, word);
        }
    }
    this.code.edit(linker.edits)
}

impl Linker<'_> {
    fn word(&mut self, at: At, word: &str) {
        let (tokens, in_library) = (self.tokens, self.this.is_library());
        let (before, after) = (tokens.before(at, 1), tokens.text(at + 1));
        match word {
            "crate" if in_library && before != "extern" => self.own_root(at),
            "macro_export" if in_library && after == "(" => {
                self.edits.replace(tokens.span(at + 1..at + 4), "")
            }
            "use" if in_library && self.this.krate.edition == Edition::E2015 => {
                self.use_from_root(at)
            }
            "use" if !self.at_solution_root(at) => self.use_from_here(at),
            "derive_readable" if self.this.has_stand_in() && (before == "[" || after == "]") => {
                let reason = "without the real proconio, `#[derive_readable]` has to stand alone on a struct";
                self.need(at, Need::Refusal(reason.into(), None));
            }
            // Everything in these is in std too, which every edition can name.
            _ if in_library
                && self.names_of_std.contains(&word)
                && word != "std"
                && self.starts_crate_path(at)
                && !self.externs.contains_key(word) =>
            {
                let is_bare = !["::", "as"].contains(&after);
                self.edits.replace(
                    tokens.bytes(at),
                    &if is_bare { format!("std as {word}") } else { "std".into() },
                );
            }
            _ if tokens.is_macro_call(at) => self.macro_call(at, word),
            _ if before == "use" && after != "::" && self.macros.contains_key(word) => {
                self.macro_call(at, word)
            }
            _ if self.externs.contains_key(word) && self.starts_crate_path(at) => {
                self.crate_path(at, word)
            }
            _ if in_library && self.this.krate.edition == Edition::E2015 && before == "::" => {
                self.path_from_root(at)
            }
            _ => {}
        }
    }

    /// Gives a macro its path wherever the bare name would now find another one, or none.
    fn macro_call(&mut self, at: At, name: &str) {
        let (tokens, this) = (self.tokens, self.this);
        let (has_path, in_rules) = (tokens.before(at, 1) == "::", tokens.in_macro_rules(at));
        let is_std = if has_path {
            ["std", "core"].contains(&tokens.before(at, 2))
        } else {
            !this.krate.hidden_builtins.contains(name)
        };
        if is_std && name == "include" {
            let reason = "`include!` can be bundled only as an item with no attribute";
            return self.need(at, Need::Refusal(reason.into(), None));
        }
        if is_std && LOCATION_MACROS.contains(&name) && (in_rules || has_path) {
            return self.need(at, Need::SourceLocation);
        }
        let is_callers =
            this.is_library() && is_callers_macro(self.outline, at, &self.solutions_macros);
        if has_path || tokens.before(at, 1) == "$" || is_callers {
            return;
        }
        if is_std && name == "module_path" {
            let path =
                [&*this.krate.name].into_iter().chain(self.outline.modules_at(at)).join("::");
            return self.edits.replace(tokens.span(at..at + 4), &format!("{path:?}"));
        }
        // The solution's macros are in scope in all the text below it, the libraries included.
        let is_shadowed = this.is_library()
            && self.members[&CrateId::SOLUTION].keeps_macro(name)
            && !this.keeps_macro(name);
        let is_imported =
            || self.outline.of_kind(Kind::Import).any(|id| self.outline.name(id) == name);
        let path = match self.macros.get(name) {
            _ if self.at_solution_root(at) => return,
            Some((module, first)) if at >= *first || in_rules || is_shadowed => {
                format!("crate::{module}::")
            }
            _ if !is_shadowed => return,
            _ if is_imported() => "self::".into(),
            _ => "std::".into(),
        };
        self.edits.insert(tokens.bytes(at).start, &path);
    }

    /// In a library, `crate` has to become the library's module. That includes `pub(crate)`, or a
    /// private method would become visible, and could be chosen over one of the solution's.
    fn own_root(&mut self, at: At) {
        let tokens = self.tokens;
        let around = self.dependent.iter().find(|&&id| self.outline[id].tokens.contains(&at));
        if around.is_some() && tokens.before(at, 1) != "$" {
            if tokens.text(at + 1) == "::" && self.another_library_calls_a_dependent_macro() {
                let reason = "this `crate` is the caller's, and another library calls the macro; write `$crate`";
                self.need(at, Need::Refusal(reason.into(), None));
            }
            return;
        }
        let in_macro = tokens.in_macro_rules(at) || tokens.in_macro_call(at);
        let is_parent = !in_macro && self.outline.modules_at(at).len() == 1;
        let path = match [tokens.before(at, 2), tokens.before(at, 1), tokens.text(at + 1)] {
            ["pub", "(", ")"] | [_, _, "::"] if is_parent => "super".into(),
            ["pub", "(", ")"] => format!("in crate::{}", self.this.module),
            _ => format!("crate::{}", self.this.module),
        };
        self.edits.replace(tokens.bytes(at), &path);
    }

    fn another_library_calls_a_dependent_macro(&self) -> bool {
        let is_dependent =
            |name: &str| self.dependent.iter().any(|&id| self.outline.name(id) == name);
        let mut others = self
            .members
            .values()
            .filter(|other| other.is_library() && other.module != self.this.module);
        others.any(|other| {
            let tokens = &other.outline.tokens;
            tokens.words().any(|(at, word)| {
                tokens.is_macro_call(at) && is_dependent(word) && !other.defines_macro(word)
            })
        })
    }

    /// Tells whether a word that is a crate's name starts a path to that crate.
    fn starts_crate_path(&self, at: At) -> bool {
        let (outline, tokens) = (self.outline, self.tokens);
        let is_local = || {
            let found = self.names.resolve(&[at], &self.names.scopes(at, None), Space::Types);
            // The crate's own import does not hide it, and nor does a function from std.
            let hides = |&id: &ItemId| {
                let path = outline[id]
                    .import
                    .as_ref()
                    .filter(|import| import.binding.is_some())
                    .map(|import| &import.path);
                path.is_some_and(|path| {
                    tokens.text(path[0]) != tokens.text(at) && import_from(outline, at) != Some(id)
                })
            };
            found.items.iter().any(|&id| outline[id].kind != Kind::MacroCall)
                || (found.is_outside && found.via.iter().any(hides))
        };
        starts_path(outline, at) && (tokens.before(at, 1) == "::" || !is_local())
    }

    fn crate_path(&mut self, at: At, name: &str) {
        let (tokens, after) = (self.tokens, self.tokens.text(at + 1));
        let is_global = tokens.before(at, 1) == "::";
        let (path, last) = match self.use_dependency(at, name) {
            Dependency::Inlined(library) | Dependency::StandIn(library) => {
                let module = &self.members[&library].module;
                if self.at_solution_root(at) && !is_global && module == name {
                    return;
                }
                (format!("crate::{module}"), module.clone())
            }
            Dependency::OnJudge(installed) if installed.library != name => {
                (format!("::{}", installed.library), installed.library)
            }
            _ => return,
        };
        let rename = if last == name { String::new() } else { format!(" as {name}") };
        let own_rename = if ["::", "as"].contains(&after) { "" } else { &rename };
        self.edits.replace(tokens.bytes(at), &format!("{path}{own_rename}"));
        if is_global {
            self.edits.replace(tokens.bytes(at - 1), "");
        }
        for leaf in
            tokens.arguments(at + 2).into_iter().filter(|leaf| after == "::" && leaf.len() == 1)
        {
            if tokens.text(leaf.start) == "self" {
                self.edits.insert(tokens.bytes(leaf.start).end, &rename);
            }
        }
    }

    /// In the solution's root module, a library's module is in scope, so its paths need no change.
    fn at_solution_root(&self, at: At) -> bool {
        !self.this.is_library()
            && self.outline.modules_at(at).is_empty()
            && !self.tokens.in_macro_rules(at)
    }

    /// Looks up a crate by its name, and records the [`Need`]s that come with using it.
    fn use_dependency(&mut self, at: At, name: &str) -> Dependency {
        if self.target.is_windows && self.this.krate.platform_externs.contains(name) {
            self.need(
                at,
                Need::Warning(format!(
                    "the judge runs Windows, and `{name}` is a dependency on some platforms only"
                )),
            );
        }
        let dependency = self.externs[name].clone();
        match &dependency {
            Dependency::OnJudge(installed) => self.need(at, Need::Crate(installed.clone())),
            Dependency::Refused(reason) => {
                self.need(at, Need::Refusal(reason.clone(), Some(name.into())))
            }
            _ => {}
        }
        dependency
    }

    fn need(&mut self, at: At, need: Need) {
        self.needs.extend(
            self.this.code.origin(self.tokens.bytes(at).start).map(|origin| (origin, need)),
        );
    }

    /// Spells out `use self::x`, which a judge on edition 2015 needs for `use x`.
    fn use_from_here(&mut self, at: At) {
        let (tokens, first) = (self.tokens, at + 1);
        let is_needed = self.this.krate.edition > Edition::E2015
            && self.target.editions.contains(&Edition::E2015);
        if !is_needed
            || tokens.text(at + 2) != "::"
            || tokens.in_macro_rules(at)
            || ["self", "super", "crate"].contains(&tokens.text(first))
        {
            return;
        }
        let scopes = self.names.scopes(first, None);
        let declares = |scope| {
            let found = self.names.resolve(&[first], &[scope], Space::Types);
            !found.items.is_empty()
                || (found.is_outside
                    && !found.via.is_empty()
                    && !self.externs.contains_key(tokens.text(first)))
        };
        if scopes.iter().position(|&scope| declares(scope)) == Some(scopes.len() - 1) {
            self.edits.insert(tokens.bytes(first).start, "self::");
        }
    }

    /// In edition 2015 every `use` starts at the crate's root.
    fn use_from_root(&mut self, at: At) {
        if self.tokens.text(at + 1) == "{" || self.is_own_root_name(at + 1) {
            self.edits
                .insert(self.tokens.bytes(at + 1).start, &format!("crate::{}::", self.this.module));
        }
    }

    /// In edition 2015 a path such as `::a::b` also starts at the crate's root.
    fn path_from_root(&mut self, at: At) {
        if !self.tokens.continues_path(at)
            && self.tokens.before(at, 2) != ">"
            && self.is_own_root_name(at)
        {
            self.edits
                .insert(self.tokens.bytes(at - 1).start, &format!("crate::{}", self.this.module));
        }
    }

    fn is_own_root_name(&self, at: At) -> bool {
        let word = self.tokens.text(at);
        self.tokens.is_name(at)
            && !["self", "super", "crate", "std", "core", "alloc"].contains(&word)
            && !self.externs.contains_key(word)
    }
}
