//! Rewrites one crate's paths and macros for a file in which each library is a module.

use super::builtins::POSITIONAL;
use super::cfg;
use super::code::{Code, Edits, Origin};
use super::crates::{Crate, Extern, Installed};
use super::scopes::Scopes;
use super::tokens::{Kind, Tokens};
use itertools::Itertools;
use judge_kit::judges::Edition;
use std::collections::BTreeMap;
use std::ops::Range;

/// A crate that goes into the bundle, as one text.
pub struct Member<'a> {
    pub krate: &'a Crate,
    pub code: Code,
    pub tokens: Tokens,
    pub scopes: Scopes,
    /// The bytes that `cfg` switches off.
    pub off: Vec<Range<usize>>,
    /// Its module in the bundle; empty for the solution.
    pub module: String,
    /// Its exported macros, with the index of the token that names each.
    pub macros: Vec<(String, usize)>,
}

impl<'a> Member<'a> {
    pub fn new(krate: &'a Crate, code: Code, file: &syn::File) -> Self {
        let tokens = Tokens::of(&code.text);
        let exports = tokens
            .idents()
            .filter(|&(at, name)| name == "macro_export" && !tokens.in_macro_rules(at));
        let definitions = exports.filter_map(|(at, _)| {
            (at..tokens.0.len()).find(|&at| tokens.near(at, -2) == "macro_rules")
        });
        let macros = definitions.map(|at| (tokens.near(at, 0).into(), at)).collect();
        let (scopes, off) = (Scopes::of(file), cfg::switched_off(file, &tokens));
        Member { krate, code, tokens, scopes, off, module: String::new(), macros }
    }

    /// `#[macro_export]` puts a macro at the bundle's root, where its own name might clash.
    pub fn exported_name(&self, name: &str) -> String {
        format!("{}_{name}_macro", self.module)
    }
}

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
    for (at, name) in tokens.idents().filter(|&(at, _)| tokens.near(at, -2) == "macro_rules") {
        if index == 0 || !this.macros.contains(&(name.into(), at)) {
            linker.macros.remove(name);
        }
    }
    // What `stringify!` shows has to stay as written.
    let is_shown = |at| tokens.enclosing(at).any(|open| tokens.near(open, -2) == "stringify");
    for (at, name) in tokens.idents().filter(is_on).filter(|&(at, _)| !is_shown(at)) {
        linker.ident(at, name);
    }
    this.code.edit(linker.edits)
}

impl Linker<'_> {
    fn ident(&mut self, at: usize, name: &str) {
        let (tokens, module) = (self.tokens, &self.this.module);
        let (bytes, before, after) = (tokens.span(at, at), tokens.near(at, -1), tokens.near(at, 1));
        let is_call = tokens.macro_call(at).is_some();
        let in_library = !module.is_empty();
        match name {
            "crate" if in_library && before != "extern" => self.own_root(at),
            "macro_export" if in_library && after == "(" => {
                self.edits.replace(tokens.span(at + 1, at + 3), "")
            }
            "use" if in_library && self.this.krate.edition == Edition::E2015 => {
                self.use_from_root(at)
            }
            "include" if is_call => self.need(
                at,
                Need::Refusal("`include!` can be bundled only as an item with no attribute".into()),
            ),
            "derive_readable"
                if matches!(self.externs.get("proconio"), Some(Extern::Bundled(_))) =>
            {
                self.need(
                    at,
                    Need::Refusal(
                        "`derive_readable` needs the real proconio; implement `Readable` by hand"
                            .into(),
                    ),
                );
            }
            _ if is_call && POSITIONAL.contains(&name) && tokens.in_macro_rules(at) => {
                self.need(
                    at,
                    Need::Warning(format!("`{name}!` in a macro will give a place in the bundle")),
                );
            }
            "module_path" if is_call && before != "::" => {
                let path = [&self.this.krate.name]
                    .into_iter()
                    .chain(self.this.scopes.module_at(bytes.start))
                    .join("::");
                self.edits.replace(tokens.span(at, at + 3), &format!("{path:?}"));
            }
            _ if before != "::"
                && (is_call || (before == "use" && after != "::"))
                && self.macros.contains_key(name) =>
            {
                let (module, first) = self.macros[name];
                if (at >= first || tokens.in_macro_rules(at)) && !self.at_solution_root(at) {
                    self.edits.insert(bytes.start, &format!("crate::{module}::"));
                }
            }
            _ if self.externs.contains_key(name) => self.crate_path(at, name),
            _ => {}
        }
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
        let attribute =
            (0..at).rev().take_while(|&at| !["", ";", "}", "{"].contains(&tokens.near(at, 0)));
        if let Some(word) = attribute.into_iter().find(|&at| tokens.starts(at, &["[", "macro_use"]))
        {
            self.edits.replace(
                tokens.span(word - 1, tokens.close(word).unwrap_or(word)),
                "#[allow(unused_imports)]",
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
        self.edits.replace(tokens.span(at, semicolon), &format!("use {{{}}};", imports.join(", ")));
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
