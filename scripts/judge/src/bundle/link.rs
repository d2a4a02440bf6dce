//! Rewrites one crate's paths and macros for a file in which each library is a module.

use super::builtins::POSITIONAL;
use super::code::{Code, Edits, Origin};
use super::crates::{Extern, Installed};
use super::member::Member;
use super::tokens::{Kind, Tokens};
use itertools::Itertools;
use judge_kit::judges::Edition;
use std::collections::BTreeMap;

/// What a piece of code asks of the judge. It counts only if that piece is kept.
pub enum Need {
    Crate(Installed),
    Refusal(String),
    Warning(String),
}

pub struct Linker<'a> {
    members: &'a BTreeMap<usize, Member<'a>>,
    this: &'a Member<'a>,
    tokens: &'a Tokens,
    externs: BTreeMap<String, Extern>,
    /// Macros that need no import, with their crate's module and the first token that sees them.
    macros: BTreeMap<&'a str, (&'a str, usize)>,
    edits: Edits,
    needs: &'a mut Vec<(Origin, Need)>,
}

pub fn link(
    members: &BTreeMap<usize, Member>,
    index: usize,
    needs: &mut Vec<(Origin, Need)>,
) -> Code {
    let this = &members[&index];
    let (tokens, externs) = (&this.tokens, this.krate.externs.clone());
    let mut linker = Linker {
        members,
        this,
        tokens,
        externs,
        macros: BTreeMap::new(),
        edits: Edits::default(),
        needs,
    };
    let is_on = |&(at, _): &(usize, &str)| {
        !this.off.iter().any(|off| off.contains(&tokens.0[at].range.start))
    };
    for (at, _) in
        tokens.idents().filter(is_on).filter(|&(at, _)| tokens.starts(at, &["extern", "crate"]))
    {
        linker.extern_crate(at, index);
    }
    for (name, at) in this.macros.iter().filter(|_| index > 0) {
        linker.edits.replace(tokens.span(*at, *at), &this.exported_name(name));
        linker.macros.entry(name).or_insert((&this.module, *at));
    }
    // A private macro of the same name hides an exported one.
    linker.macros.retain(|name, _| !this.keeps_macro(name));
    // What `stringify!` shows has to stay as written.
    let is_shown = |at| tokens.enclosing(at).any(|open| tokens.near(open, -2) == "stringify");
    for (at, name) in tokens.idents().filter(is_on).filter(|&(at, _)| !is_shown(at)) {
        linker.ident(at, name);
    }
    this.code.edit(linker.edits)
}

impl Linker<'_> {
    fn ident(&mut self, at: usize, name: &str) {
        let (tokens, this) = (self.tokens, self.this);
        let (before, after) = (tokens.near(at, -1), tokens.near(at, 1));
        let in_library = !this.module.is_empty();
        let has_proconio_stand_in =
            matches!(self.externs.get("proconio"), Some(Extern::Bundled(_)));
        match name {
            "crate" if in_library && before != "extern" => self.own_root(at),
            "macro_export" if in_library && after == "(" => {
                self.edits.replace(tokens.span(at + 1, at + 3), "")
            }
            "use" if in_library && this.krate.edition == Edition::E2015 => self.use_from_root(at),
            "use" if !self.at_solution_root(at) => self.use_from_here(at),
            "derive_readable" if has_proconio_stand_in => {
                let reason = "`derive_readable` needs the real proconio; implement `Readable`";
                self.need(at, Need::Refusal(reason.into()));
            }
            _ if tokens.macro_call(at).is_some() => self.macro_call(at, name),
            _ if before == "use" && after != "::" && self.macros.contains_key(name) => {
                self.macro_call(at, name)
            }
            _ if self.externs.contains_key(name) => self.crate_path(at, name),
            _ => {}
        }
    }

    /// Gives a macro its path wherever the bare name would now find another one, or none.
    fn macro_call(&mut self, at: usize, name: &str) {
        let (tokens, this) = (self.tokens, self.this);
        let (start, in_rules) = (tokens.0[at].range.start, tokens.in_macro_rules(at));
        let is_std = tokens.near(at, -1) != "::" || ["std", "core"].contains(&tokens.near(at, -2));
        if is_std && name == "include" {
            let reason = "`include!` can be bundled only as an item with no attribute";
            return self.need(at, Need::Refusal(reason.into()));
        }
        if is_std && POSITIONAL.contains(&name) && (in_rules || tokens.near(at, -1) == "::") {
            let reason = format!("this `{name}!` will give a place in the bundle");
            return self.need(at, Need::Warning(reason));
        }
        if tokens.near(at, -1) == "::" {
            return;
        }
        if name == "module_path" {
            let modules = this.scopes.module_at(start);
            let path = [&this.krate.name].into_iter().chain(modules).join("::");
            return self.edits.replace(tokens.span(at, at + 3), &format!("{path:?}"));
        }
        // The solution's macros are in scope in all the text below it, the libraries included.
        let is_captured = !this.module.is_empty()
            && !this.keeps_macro(name)
            && self.members[&0].keeps_macro(name);
        let is_exported = |open: usize| this.macros.iter().any(|&(_, name)| name + 1 == open);
        let is_imported = || tokens.idents().any(|(at, word)| word == name && tokens.in_use(at));
        let path = match self.macros.get(name) {
            _ if self.at_solution_root(at) => return,
            Some((module, first)) if at >= *first || in_rules || is_captured => {
                format!("crate::{module}::")
            }
            // What an exported macro calls by a bare name is for its caller's scope to decide.
            _ if !is_captured || tokens.enclosing(at).any(is_exported) => return,
            _ if is_imported() => "self::".into(),
            _ => "std::".into(),
        };
        self.edits.insert(start, &path);
    }

    /// In a library, `crate` has to mean its module. So has `pub(crate)`, or a private method
    /// could win over one of the solution's.
    fn own_root(&mut self, at: usize) {
        let (tokens, bytes) = (self.tokens, self.tokens.span(at, at));
        let around = [-2, -1, 1].map(|by| tokens.near(at, by));
        let in_macro = tokens.in_macro_rules(at)
            || tokens.enclosing(at).any(|open| tokens.near(open, -1) == "!");
        let is_parent = !in_macro && self.this.scopes.module_at(bytes.start).len() == 1;
        let path = match around {
            ["pub", "(", ")"] | [_, _, "::"] if is_parent => "super".into(),
            ["pub", "(", ")"] => format!("in crate::{}", self.this.module),
            _ => format!("crate::{}", self.this.module),
        };
        self.edits.replace(bytes, &path);
    }

    /// Handles an identifier that is a crate's name, if it starts a path to that crate.
    fn crate_path(&mut self, at: usize, name: &str) {
        let tokens = self.tokens;
        let (before, after) = (tokens.near(at, -1), tokens.near(at, 1));
        let ends_a_path = |by| {
            let word = tokens.near(at, by);
            ["self", "Self", "super", "crate"].contains(&word)
                || (word == ">" && after != "::")
                || syn::parse_str::<syn::Ident>(word).is_ok()
        };
        let is_global = before == "::" && !ends_a_path(-2);
        let in_subgroup = tokens
            .enclosing(at)
            .any(|open| tokens.near(open, -1) == "::" && tokens.near(open, 0) == "{");
        let is_bare_import = after != "::" && before != "as" && tokens.in_use(at);
        let is_method = before == "." && tokens.near(at, -2) != ".";
        let starts_path = (is_bare_import || (after == "::" && tokens.near(at, 2) != "<"))
            && (is_global || !(before == "::" || before == "$" || is_method || in_subgroup));
        if !starts_path || (!is_global && self.this.scopes.shadows(name, tokens.0[at].range.start))
        {
            return;
        }
        let Some(library) = self.bundled(at, name) else { return };
        let module = &self.members[&library].module;
        if self.at_solution_root(at) && !is_global && !self.this.scopes.is_taken(name) {
            return;
        }
        let rename = if is_bare_import && after != "as" && module != name {
            format!(" as {name}")
        } else {
            String::new()
        };
        self.edits.replace(
            tokens.span(at - usize::from(is_global), at),
            &format!("crate::{module}{rename}"),
        );
        for leaf in
            tokens.arguments(at + 2).into_iter().filter(|leaf| leaf.len() == 1 && module != name)
        {
            if after == "::" && tokens.near(leaf.start, 0) == "self" {
                self.edits.insert(tokens.0[leaf.start].range.end, &format!(" as {name}"));
            }
        }
    }

    /// Here a library has its usual name, so the author's text can stay.
    fn at_solution_root(&self, at: usize) -> bool {
        let module = self.this.scopes.module_at(self.tokens.0[at].range.start);
        self.this.module.is_empty() && module.is_empty() && !self.tokens.in_macro_rules(at)
    }

    /// The place of the library with this name. For any other crate, notes the need.
    fn bundled(&mut self, at: usize, name: &str) -> Option<usize> {
        match self.externs.get(name)?.clone() {
            Extern::Bundled(library) => return Some(library),
            Extern::OnJudge(installed) => self.need(at, Need::Crate(installed)),
            Extern::Refused(reason) => self.need(at, Need::Refusal(reason)),
        }
        None
    }

    fn need(&mut self, at: usize, need: Need) {
        self.needs.extend(
            self.this.code.origin(self.tokens.0[at].range.start).map(|origin| (origin, need)),
        );
    }

    /// `#[macro_use] extern crate name as alias;` becomes imports.
    fn extern_crate(&mut self, at: usize, own_index: usize) {
        let tokens = self.tokens;
        let (name, renamed) = (tokens.near(at, 2), tokens.near(at, 3) == "as");
        let (alias, semicolon) =
            if renamed { (tokens.near(at, 4), at + 5) } else { (name, at + 3) };
        let library = if name == "self" {
            Some(own_index).filter(|&index| index > 0)
        } else {
            self.bundled(at, name)
        };
        let Some(library) = library else { return };
        self.externs.insert(alias.into(), Extern::Bundled(library));
        let Member { module, macros, .. } = &self.members[&library];
        let at_root = self.at_solution_root(at);
        let mut imports = Vec::new();
        if renamed || !at_root {
            imports.push(format!("crate::{module} as {alias}"));
        }
        let is_in_item = |at: &usize| ![";", "}", "{"].contains(&tokens.near(*at, 0));
        let before = (0..at).rev().take_while(is_in_item).collect_vec();
        if let Some(&open) = before.iter().find(|&&at| tokens.starts(at, &["[", "macro_use"])) {
            self.edits.delete(
                &self.this.code.text,
                tokens.span(open - 1, tokens.close(open).unwrap_or(open)),
            );
            let is_called = |name| {
                tokens.idents().any(|(at, word)| word == name && tokens.macro_call(at).is_some())
            };
            for (name, _) in
                macros.iter().filter(|(name, _)| is_called(name)).unique_by(|(name, _)| name)
            {
                self.macros.insert(name, (module, 0));
                imports.extend(at_root.then(|| format!("crate::{module}::{name}")));
            }
        }
        let first = before.into_iter().find(|&at| tokens.near(at, 0) == "pub").unwrap_or(at);
        self.edits.insert(tokens.0[first].range.start, "#[allow(unused_imports)] ");
        self.edits.replace(tokens.span(at, semicolon), &format!("use {{{}}};", imports.join(", ")));
    }

    /// Spells out `use self::x`, which a judge on edition 2015 needs for `use x`.
    fn use_from_here(&mut self, at: usize) {
        let (tokens, this) = (self.tokens, self.this);
        let is_local = || this.scopes.module_declares(tokens.near(at, 1), tokens.0[at].range.start);
        if this.krate.edition > Edition::E2015
            && tokens.near(at, 2) == "::"
            && !tokens.in_macro_rules(at)
            && is_local()
        {
            self.edits.insert(tokens.0[at + 1].range.start, "self::");
        }
    }

    /// In edition 2015 every `use` starts at the crate's root.
    fn use_from_root(&mut self, at: usize) {
        let first = at + 1 + usize::from(self.tokens.near(at, 1) == "::");
        let word = self.tokens.near(first, 0);
        let is_elsewhere = ["self", "super", "crate", "std", "core"].contains(&word)
            || self.externs.contains_key(word);
        if !is_elsewhere && (word == "{" || self.tokens.0[first].kind == Kind::Ident) {
            let bytes = self.tokens.0[at + 1].range.start..self.tokens.0[first].range.start;
            self.edits.replace(bytes, &format!("crate::{}::", self.this.module));
        }
    }
}
