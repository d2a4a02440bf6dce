//! `extern crate`, for a library that is now a module.

use super::Linker;
use crate::crates::{CrateId, Dependency};
use crate::draft::Need;
use crate::link::member::Member;
use crate::syntax::outline::{ItemId, Kind, Outline};
use crate::syntax::tokens::{At, Tokens};
use itertools::Itertools;

const MAY_BE_UNUSED: &str = "#[allow(unused_imports)]";

impl<'a> Linker<'a> {
    /// `#[macro_use] extern crate name as alias;` becomes imports.
    pub(super) fn extern_crate(&mut self, item: ItemId, own_id: CrateId) {
        let (outline, tokens, text) = (self.outline, self.tokens, &self.this.code.text);
        let (at, end) = (outline[item].keyword, outline[item].tokens.end);
        let (name, alias) = (tokens.text(at + 2), tokens.text(end - 2));
        let dependency = match name {
            "self" if self.this.is_library() => Dependency::Inlined(own_id),
            "std" | "core" | "alloc" if self.this.is_library() => {
                self.names_of_std.push(alias);
                let public = outline[item].visibility.map_or("", |_| "pub ");
                let attributes = outline
                    .attributes(item)
                    .filter(|(_, inside)| tokens.text(inside.start) == "cfg");
                let attributes = attributes
                    .map(|(hash, inside)| &text[tokens.span(hash..inside.end + 1)])
                    .join("");
                let import = format!("{attributes}{public}use ::std as {alias};");
                return self.edits.replace(tokens.span(outline[item].tokens.clone()), &import);
            }
            _ if self.externs.contains_key(name) => self.use_dependency(at + 2, name),
            _ => return,
        };
        self.externs.insert(alias.into(), dependency.clone());
        let library = match dependency {
            Dependency::Inlined(library) | Dependency::StandIn(library) => &self.members[&library],
            Dependency::OnJudge(installed) if installed.library == name => return,
            Dependency::OnJudge(installed) => {
                return self.edits.replace(
                    tokens.span(at + 2..end - 1),
                    &format!("{} as {alias}", installed.library),
                );
            }
            // It becomes a `use`, which the cut removes if nothing needs it.
            Dependency::Refused(_) if outline.has_attribute(item, "macro_use") => {
                self.edits.replace(tokens.span(outline[item].tokens.start..at + 2), "use");
                return self
                    .edits
                    .replace(tokens.bytes(at + 2).end..tokens.bytes(end - 1).start, "::*");
            }
            Dependency::Refused(_) => return self.edits.replace(tokens.span(at..at + 2), "use"),
        };
        let (module, mut imports, mut more_items) = (&library.module, Vec::new(), String::new());
        if module != alias || !self.at_solution_root(at) {
            imports.push(format!("crate::{module} as {alias}"));
        }
        if let Some((hash, inside)) =
            outline.attributes(item).find(|(_, inside)| tokens.text(inside.start) == "macro_use")
        {
            self.edits.delete(text, tokens.span(hash..inside.end + 1));
            imports.extend(self.take_macros_of(library, at));
            more_items = self.macro_uses_of_judges_crates(library, at);
        }
        let start = tokens.bytes(outline[item].visibility.unwrap_or(at)).start;
        self.edits.insert(start, &format!("{MAY_BE_UNUSED} "));
        let items = format!("use {{{}}};{more_items}", imports.join(", "));
        self.edits.replace(tokens.span(at..end), &items);
    }

    /// Notes the macros that a `#[macro_use]` brings in, and gives the imports that they need.
    fn take_macros_of(&mut self, library: &'a Member, at: At) -> Vec<String> {
        let (module, called, mut imports) =
            (&library.module, called_macros(self.tokens), Vec::new());
        for name in library.offered_macros(self.members) {
            if !called.contains(&name) {
                continue;
            }
            // proconio and proconio-derive have one stand-in.
            let was_taken = self.macros.insert(name, (module, 0)) == Some((module, 0));
            if self.at_solution_root(at) && !was_taken && !is_imported_at_root(self.outline, name) {
                imports.push(format!("crate::{module}::{name}"));
            }
        }
        imports
    }

    /// A library may re-export a macro from one of the judge's crates. We do not read that crate's
    /// source, so `#[macro_use]` brings in all its macros.
    fn macro_uses_of_judges_crates(&mut self, library: &Member, at: At) -> String {
        let mut items = String::new();
        if self.at_solution_root(at) {
            for installed in library.judges_crates_offering(&called_macros(self.tokens)) {
                self.need(at, Need::Crate(installed.clone()));
                let name = &installed.library;
                items += &format!("\n{MAY_BE_UNUSED} #[macro_use] extern crate {name} as _;");
            }
        }
        items
    }
}

/// The names of the macros and attributes that a crate calls.
fn called_macros(tokens: &Tokens) -> Vec<&str> {
    let is_called = |at| tokens.is_macro_call(at) || at >= 2 && tokens.starts(at - 2, &["#", "["]);
    tokens.words().filter(|&(at, _)| is_called(at)).map(|(_, word)| word).unique().collect()
}

fn is_imported_at_root(outline: &Outline, name: &str) -> bool {
    let mut imports = outline.of_kind(Kind::Import);
    imports.any(|id| outline.name(id) == name && outline.is_import_at_root(id))
}
