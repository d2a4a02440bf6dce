//! Name resolution: which items a path can mean, and through which imports.
//!
//! It knows items and not local variables, so it may find too much but never too little.

mod calls;
mod textual;

use crate::syntax::outline::{ItemId, Kind, Outline};
use crate::syntax::tokens::At;
use itertools::Itertools;
use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use textual::Definition;

/// The bracket that opens a module or a block; `None` is the root.
pub type Scope = Option<At>;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Space {
    Types,
    Values,
    Macros,
}

pub const SPACES: [Space; 3] = [Space::Types, Space::Values, Space::Macros];

#[derive(Clone, Default, PartialEq)]
pub struct Found {
    pub items: Vec<ItemId>,
    /// The imports and modules on the way.
    pub via: Vec<ItemId>,
    /// Set if the path ends at the root, which is no item.
    is_root: bool,
    /// Set if an import leads out of the text, to std for instance.
    pub is_outside: bool,
}

impl Found {
    fn is_inside(&self) -> bool {
        self.is_root || !self.items.is_empty()
    }

    fn absorb(&mut self, other: Found) {
        self.items.extend(other.items);
        self.via.extend(other.via);
        self.is_root |= other.is_root;
        self.is_outside |= other.is_outside;
    }
}

#[derive(Default)]
struct Table<'a> {
    named: HashMap<&'a str, Vec<ItemId>>,
    globs: Vec<ItemId>,
}

/// Something that may be a trait, and the imports that bring it into a scope.
pub struct InScope {
    /// A trait, the macro call that defines one, or an import from outside the text.
    pub item: ItemId,
    pub via: Vec<ItemId>,
}

pub struct Names<'a> {
    outline: &'a Outline,
    tables: HashMap<Scope, Table<'a>>,
    macros: HashMap<&'a str, Vec<Definition>>,
    globs: HashMap<ItemId, Found>,
    /// The macro calls that may define a type or a module.
    calls_with_types: HashSet<ItemId>,
    behind: RefCell<HashMap<ItemId, Vec<ItemId>>>,
    made: RefCell<HashMap<ItemId, Vec<ItemId>>>,
    /// The names of all types, with those that imports give them.
    type_names: HashSet<&'a str>,
}

impl<'a> Names<'a> {
    pub fn of(outline: &'a Outline) -> Names<'a> {
        let may_name_a_type = |&id: &ItemId| match outline[id].kind {
            Kind::Struct | Kind::Enum | Kind::Alias | Kind::Trait => true,
            Kind::Import => outline[id].name.is_some_and(|at| outline.tokens.before(at, 1) == "as"),
            _ => false,
        };
        let type_names = outline.ids().filter(may_name_a_type).map(|id| outline.name(id)).collect();
        let (tables, macros, globs, calls_with_types, behind, made) = Default::default();
        let mut names =
            Names { outline, tables, macros, globs, calls_with_types, behind, made, type_names };
        for id in outline.ids() {
            let (name, scope) = (outline.name(id), names.home(id));
            match outline[id].kind {
                _ if matches!(outline.parent_kind(id), Some(Kind::Impl | Kind::Trait)) => {}
                Kind::Import if name.is_empty() => {
                    names.tables.entry(scope).or_default().globs.push(id)
                }
                Kind::MacroRules => {
                    names.define_macro(name, Definition { rules: id, place: id });
                    if outline.has_attribute(id, "macro_export") {
                        names.declare(None, name, id);
                    }
                }
                _ if name.is_empty() => {}
                _ => names.declare(scope, name, id),
            }
        }
        for id in outline.of_kind(Kind::MacroCall) {
            names.define_macros_made_by(id);
            if matches!(outline.parent_kind(id), None | Some(Kind::Module)) {
                if names.made_by(id).iter().any(|&id| {
                    !matches!(outline[id].kind, Kind::Function | Kind::Value | Kind::Impl)
                }) {
                    names.calls_with_types.insert(id);
                }
                for name in names.defined_by(id) {
                    names.declare(names.home(id), name, id);
                }
            }
        }
        // One glob's path may start with a name that another brings in, so each round may add one.
        let globs = names.tables.values().flat_map(|table| table.globs.clone()).collect_vec();
        for _ in 0..=globs.len() {
            let found = globs
                .iter()
                .map(|&id| (id, names.follow(id, Space::Types, &mut Vec::new())))
                .collect();
            if std::mem::replace(&mut names.globs, found) == names.globs {
                break;
            }
        }
        // What was found before the globs were known may be too little.
        (names.behind, names.made) = Default::default();
        for id in outline.of_kind(Kind::MacroCall) {
            names.define_macros_made_by(id);
        }
        names
    }

    fn declare(&mut self, scope: Scope, name: &'a str, id: ItemId) {
        self.tables.entry(scope).or_default().named.entry(name).or_default().push(id);
    }

    /// The scope that an item's name goes into.
    fn home(&self, id: ItemId) -> Scope {
        let outline = self.outline;
        let is_wrapper = |&id: &ItemId| matches!(outline[id].kind, Kind::Use | Kind::ExternBlock);
        let outermost = outline[id].parent.filter(is_wrapper).unwrap_or(id);
        outline.tokens.parent(outline[outermost].tokens.start)
    }

    fn is_module(&self, open: At) -> bool {
        self.outline.owner(open).is_some_and(|id| {
            self.outline[id].kind == Kind::Module && self.outline[id].body == Some(open)
        })
    }

    fn module_around(&self, at: At) -> Scope {
        self.outline.tokens.enclosing(at).find(|&open| self.is_module(open))
    }

    /// The scopes that a token sees, out to its module. A macro's text sees those of its `call`.
    pub fn scopes(&self, at: At, call: Option<At>) -> Vec<Scope> {
        let mut scopes = Vec::new();
        for open in self.outline.tokens.enclosing(at) {
            if let Some(call) = call.filter(|_| self.outline.tokens.opens_rules(open)) {
                return [scopes, self.scopes(call, None)].concat();
            } else if self.is_module(open) {
                return [scopes, vec![Some(open)]].concat();
            } else if self.tables.contains_key(&Some(open)) {
                scopes.push(Some(open));
            }
        }
        [scopes, vec![None]].concat()
    }

    /// What the words of a path mean in `scopes`. It stops at a type, whose members are not known.
    pub fn resolve(&self, path: &[At], scopes: &[Scope], space: Space) -> Found {
        self.walk(path, scopes, space, &mut Vec::new())
    }

    /// What one name means in `scopes`.
    pub fn named(&self, name: &str, scopes: &[Scope], space: Space) -> Found {
        self.first_word(name, scopes, space, &mut Vec::new())
    }

    pub fn has_type(&self, name: &str) -> bool {
        self.type_names.contains(name)
    }

    /// What an import names.
    pub fn target(&self, import: ItemId) -> Found {
        self.globs.get(&import).cloned().unwrap_or_else(|| {
            let mut found = Found::default();
            SPACES
                .into_iter()
                .for_each(|space| found.absorb(self.follow(import, space, &mut Vec::new())));
            found.is_outside = !found.is_inside();
            found
        })
    }

    /// `trail` has the imports being followed, since they may form a cycle.
    fn follow(&self, id: ItemId, space: Space, trail: &mut Vec<ItemId>) -> Found {
        let Some(import) = self.outline[id].import.as_ref().filter(|_| !trail.contains(&id)) else {
            return Found::default();
        };
        if import.is_global {
            return Found { is_outside: true, ..Found::default() };
        }
        trail.push(id);
        let mut found = self.walk(&import.path, &self.scopes(import.path[0], None), space, trail);
        trail.pop();
        if let (&[name], Space::Macros) = (&import.path[..], space) {
            found.items.extend(self.textual_macros(name, name));
        }
        found
    }

    fn walk(&self, path: &[At], scopes: &[Scope], space: Space, trail: &mut Vec<ItemId>) -> Found {
        let (tokens, here) = (&self.outline.tokens, scopes[scopes.len() - 1]);
        let of_module = |scope: Scope| Found {
            items: scope.and_then(|open| self.outline.owner(open)).into_iter().collect(),
            is_root: scope.is_none(),
            ..Found::default()
        };
        let above = |scope: Scope| of_module(scope.and_then(|open| self.module_around(open)));
        let space_of = |step: usize| if step + 1 == path.len() { space } else { Space::Types };
        let mut found = match tokens.name(path[0]) {
            "crate" => of_module(None),
            "self" => of_module(here),
            "super" => above(here),
            "std" => return Found { is_outside: true, ..Found::default() },
            name => self.first_word(name, scopes, space_of(0), trail),
        };
        for (step, &word) in path.iter().enumerate().skip(1) {
            let modules = self.modules(&found);
            if modules.is_empty() {
                found.is_outside = !found.is_inside();
                break;
            }
            let mut next = Found { via: [found.via, found.items].concat(), ..Found::default() };
            for module in modules {
                next.absorb(match tokens.name(word) {
                    "super" => above(module),
                    name => {
                        self.find(module, here, name, space_of(step), trail, &mut HashSet::new())
                    }
                });
            }
            found = next;
        }
        found
    }

    fn first_word(
        &self,
        name: &str,
        scopes: &[Scope],
        space: Space,
        trail: &mut Vec<ItemId>,
    ) -> Found {
        let mut found = Found::default();
        for &scope in scopes {
            found.absorb(self.find(
                scope,
                scopes[scopes.len() - 1],
                name,
                space,
                trail,
                &mut HashSet::new(),
            ));
            if found.is_inside() {
                break;
            }
        }
        found
    }

    pub fn modules(&self, found: &Found) -> Vec<Scope> {
        let modules = found.items.iter().filter(|&&id| self.outline[id].kind == Kind::Module);
        modules
            .filter_map(|&id| self.outline[id].body)
            .map(Some)
            .chain(found.is_root.then_some(None))
            .unique()
            .collect()
    }

    fn is_visible(&self, id: ItemId, scope: Scope, from: Scope) -> bool {
        let is_within = |open| {
            from.is_some_and(|from| {
                from == open || self.outline.tokens.inside(open).contains(&from)
            })
        };
        let item = &self.outline[id];
        item.visibility.is_some()
            || item.kind == Kind::MacroCall
            || scope.is_none_or(|open| is_within(open) || !self.is_module(open))
    }

    /// The name in one scope, as the module `from` sees it.
    fn find(
        &self,
        scope: Scope,
        from: Scope,
        name: &str,
        space: Space,
        trail: &mut Vec<ItemId>,
        seen: &mut HashSet<Scope>,
    ) -> Found {
        let mut found = Found::default();
        let Some(table) = self.tables.get(&scope).filter(|_| seen.insert(scope)) else {
            return found;
        };
        let mut is_settled = false;
        for &id in table
            .named
            .get(name)
            .into_iter()
            .flatten()
            .filter(|&&id| self.is_visible(id, scope, from))
        {
            let fits = match self.outline[id].kind {
                Kind::Import => {
                    let mut target = self.follow(id, space, trail);
                    target.is_outside |= !target.is_inside()
                        && self.outline[id]
                            .import
                            .as_ref()
                            .is_some_and(|import| import.path.len() == 1)
                        && !trail.contains(&id);
                    if target.is_inside() || target.is_outside {
                        // A lowercase name from outside the text may be a module or a function, so
                        // the search goes on.
                        is_settled |= target.is_inside() || name.starts_with(char::is_uppercase);
                        found.via.push(id);
                        found.absorb(target);
                    }
                    continue;
                }
                Kind::Module | Kind::Trait | Kind::Enum | Kind::Alias => space == Space::Types,
                Kind::Function | Kind::Value => space == Space::Values,
                Kind::MacroRules => space == Space::Macros,
                Kind::Struct => space != Space::Macros,
                Kind::MacroCall => space != Space::Types || self.calls_with_types.contains(&id),
                _ => true,
            };
            found.items.extend(fits.then_some(id));
            is_settled |= fits && self.outline[id].kind != Kind::MacroCall;
        }
        let importer = scope
            .and_then(|open| if self.is_module(open) { scope } else { self.module_around(open) });
        for &glob in
            table.globs.iter().filter(|&&id| !is_settled && self.is_visible(id, scope, from))
        {
            let Some(source) = self.globs.get(&glob).filter(|_| !trail.contains(&glob)) else {
                continue;
            };
            let mut through = Found::default();
            for module in self.modules(source) {
                through.absorb(self.find(module, importer, name, space, trail, seen));
            }
            through.items.extend(source.items.iter().filter(|&&id| self.has_variant(id, name)));
            if through.is_inside() || !through.via.is_empty() || !source.is_inside() {
                found.via.push(glob);
                found.absorb(through);
            }
        }
        found
    }

    fn has_variant(&self, id: ItemId, name: &str) -> bool {
        let (item, tokens) = (&self.outline[id], &self.outline.tokens);
        let names_it = |open| tokens.outer(tokens.inside(open)).any(|at| tokens.name(at) == name);
        item.kind == Kind::MacroCall || (item.kind == Kind::Enum && item.body.is_some_and(names_it))
    }

    /// Whatever in this scope may be a trait, whose methods could be called without its name.
    pub fn traits_in(&self, scope: Scope) -> Vec<InScope> {
        let (mut found, mut seen) = (Vec::new(), HashSet::from([scope]));
        let from = scope
            .and_then(|open| if self.is_module(open) { scope } else { self.module_around(open) });
        let mut wanted = vec![(scope, from, Vec::new())];
        while let Some((scope, from, via)) = wanted.pop() {
            let Some(table) = self.tables.get(&scope) else { continue };
            let entries = table.named.values().flatten().chain(&table.globs).copied();
            for id in entries.filter(|&id| self.is_visible(id, scope, from)).sorted().dedup() {
                let is_import = self.outline[id].kind == Kind::Import;
                let target = if is_import {
                    self.target(id)
                } else {
                    Found { items: vec![id], ..Found::default() }
                };
                let via = via
                    .iter()
                    .copied()
                    .chain(is_import.then_some(id))
                    .chain(target.via.iter().copied())
                    .collect_vec();
                if !target.is_inside() {
                    let is_last = |&&id: &&ItemId| {
                        self.outline[id].kind == Kind::Import && !self.outline.name(id).is_empty()
                    };
                    found.push(InScope {
                        item: *target.via.iter().rfind(is_last).unwrap_or(&id),
                        via,
                    });
                } else if self.globs.contains_key(&id) {
                    let modules =
                        self.modules(&target).into_iter().filter(|&module| seen.insert(module));
                    wanted.extend(modules.map(|module| {
                        (module, scope.filter(|&open| self.is_module(open)).or(from), via.clone())
                    }));
                } else {
                    let traits = target.items.into_iter().filter(|&id| {
                        matches!(self.outline[id].kind, Kind::Trait | Kind::MacroCall)
                    });
                    found.extend(traits.map(|item| InScope { item, via: via.clone() }));
                }
            }
        }
        found
    }
}
