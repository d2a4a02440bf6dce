//! Reads kept code, and keeps what its paths, methods and macro calls name.

use super::marker::{Context, Marker, TraitInScope};
use crate::cut::conditions::{normalized, path_at};
use crate::syntax::captures::captures;
use crate::syntax::names::{Found, SPACES, Scope, Space};
use crate::syntax::outline::{ItemId, Kind};
use crate::syntax::tokens::{At, Kind as TokenKind};
use itertools::{Itertools, iproduct};
use std::rc::Rc;

impl<'a> Marker<'a> {
    /// Keeps what an item's own tokens name.
    pub(super) fn read(&mut self, id: ItemId, context: Context) {
        let (outline, item) = (self.outline, &self.outline[id]);
        match item.kind {
            Kind::Import => {
                let mut found = self.names.target(id);
                if let Some(import) = item.import.as_ref().filter(|_| context.call.is_some()) {
                    let scopes = self.names.scopes(import.path[0], context.call);
                    for other in
                        SPACES.map(|space| self.names.resolve(&import.path, &scopes, space))
                    {
                        found.via.extend(other.via.into_iter().chain(other.items));
                    }
                }
                found
                    .items
                    .into_iter()
                    .chain(found.via)
                    .for_each(|id| self.keep(id, context.cause));
            }
            Kind::Use if !item.children.is_empty() => {}
            _ => {
                // A rule's pattern names nothing.
                let start = if item.kind == Kind::Rule {
                    item.body.unwrap_or(item.keyword)
                } else {
                    item.tokens.start
                };
                for at in (start..item.tokens.end).filter(|&at| outline.owner(at) == Some(id)) {
                    self.mention(
                        at,
                        if at < self.input.libraries {
                            Context { cause: at, ..context }
                        } else {
                            context
                        },
                    );
                }
            }
        }
    }

    pub(super) fn mention(&mut self, at: At, context: Context) {
        let (outline, tokens) = (self.outline, &self.outline.tokens);
        if self.switches.is_off(at) {
            return;
        }
        let scopes = || self.names.scopes(at, context.call);
        if tokens.is(at, TokenKind::Text) && tokens.in_macro_call(at) {
            for name in captures(tokens.text(at)) {
                self.follow(self.names.named(name, &scopes(), Space::Values), context);
            }
        }
        if !tokens.is_name(at) {
            return;
        }
        let (before, after) = (tokens.before(at, 1), tokens.text(at + 1));
        let is_macro_argument =
            before != "$" && after != "::" && after != "!" && self.is_passed(at, context);
        if before == "::" || (before == "." && ["(", "::"].contains(&after)) || is_macro_argument {
            self.use_member(tokens.name(at), &scopes(), context);
        } else if ["write", "writeln"].contains(&tokens.text(at)) && after == "!" {
            self.use_member("write_fmt", &scopes(), context);
        }
        let Some(path) = path_at(outline, at) else { return };
        let (last, scopes) = (path[path.len() - 1], self.names.scopes(at, context.call));
        if is_macro_argument && self.state.passed_names.insert(tokens.name(at), context).is_none() {
            self.follow_passed(
                &[(tokens.name(at), context)],
                &self.state.passed_to.iter().copied().collect_vec(),
            );
        }
        if tokens.starts(last + 1, &["::", "$"]) {
            let modules = self.names.modules(&self.names.resolve(&path, &scopes, Space::Types));
            let modules = modules
                .into_iter()
                .filter(|&module| self.state.passed_to.insert(module))
                .collect_vec();
            self.follow_passed(
                &self
                    .state
                    .passed_names
                    .iter()
                    .map(|(&name, &context)| (name, context))
                    .collect_vec(),
                &modules,
            );
        }
        let is_call = tokens.is_macro_call(last);
        let spaces = match tokens.text(last + 1) {
            _ if is_call => &[Space::Macros][..],
            "::" => &SPACES[..2],
            _ if is_macro_argument => &SPACES,
            // A module is no value, so this is a variable of the same name.
            _ if path.len() == 1
                && tokens.name(at).starts_with(char::is_lowercase)
                && !self.names.has_type(tokens.name(at)) =>
            {
                &[Space::Values]
            }
            _ => &SPACES[..2],
        };
        for &space in spaces {
            let mut found = self.names.resolve(&path, &scopes, space);
            if space == Space::Macros && path.len() == 1 {
                let from = context.call.map_or(at, |call| tokens.group_end(call) - 1);
                found.items.extend(
                    [from, at].into_iter().flat_map(|from| self.names.textual_macros(at, from)),
                );
            }
            for &id in found.items.iter().filter(|&&id| outline[id].kind == Kind::MacroRules) {
                self.call(id, scopes[0], Context { call: context.call.or(Some(at)), ..context });
            }
            if is_call {
                for &id in found.items.iter().filter(|&&id| outline[id].kind == Kind::MacroCall) {
                    self.call_a_generated_macro(
                        id,
                        &scopes,
                        Context { call: context.call.or(Some(at)), ..context },
                    );
                }
            }
            if before == "dyn" {
                self.keep_whole(&found.items);
            }
            self.follow(found, context);
        }
    }

    /// Tells whether a word is an argument of one of the draft's macros, which may use it as any
    /// kind of name. std's macros do not.
    fn is_passed(&self, at: At, context: Context) -> bool {
        let tokens = &self.outline.tokens;
        let mut names = tokens.enclosing(at).filter_map(|open| open.checked_sub(2));
        let Some(name) = names.find(|&name| tokens.is_macro_call(name)) else { return false };
        // In a macro's text, the name may also mean what it does where that macro is called.
        let mut sites = [name].into_iter().chain(context.call);
        ["::", "$"].contains(&tokens.before(name, 1))
            || sites.any(|site| !self.names.macros_named(name, site).is_empty())
    }

    /// For a macro that the call `maker` generates. Its body has `maker`'s arguments in it, and
    /// those are resolved where the generated macro is called.
    fn call_a_generated_macro(&mut self, maker: ItemId, scopes: &[Scope], context: Context) {
        let (outline, tokens) = (self.outline, &self.outline.tokens);
        for id in self.names.macros_behind(maker).into_iter().filter(|&id| id != maker) {
            self.call(id, scopes[0], context);
        }
        for (at, space) in
            iproduct!(outline[maker].tokens.clone().filter(|&at| tokens.is_name(at)), SPACES)
        {
            self.follow(self.names.named(tokens.name(at), scopes, space), context);
        }
    }

    /// A vtable has a slot for each method of a trait and of its supertraits. Cutting one would
    /// move the others, and the comparison would fail.
    fn keep_whole(&mut self, items: &[ItemId]) {
        let outline = self.outline;
        for &id in items.iter().filter(|&&id| outline[id].kind == Kind::Trait) {
            if self.state.whole_traits.insert(id) {
                let header = outline[id].keyword..outline[id].body.unwrap_or(outline[id].keyword);
                for path in header.filter_map(|at| path_at(outline, at)) {
                    let found =
                        self.names.resolve(&path, &self.names.scopes(path[0], None), Space::Types);
                    self.keep_whole(&found.items);
                }
            }
        }
    }

    /// Follows each `module::$name`.
    fn follow_passed(&mut self, names: &[(&str, Context)], modules: &[Scope]) {
        for (&module, &(name, context), space) in iproduct!(modules, names, SPACES) {
            self.follow(self.names.named(name, &[module], space), context);
        }
    }

    fn follow(&mut self, found: Found, context: Context) {
        // If the probe found the function dead, this name must be a variable that shadows it.
        let is_hidden = |&id: &ItemId| {
            self.outline[id].kind == Kind::Function
                && !context.is_unprobed
                && self.input.dead.contains(&id)
        };
        if found.items.is_empty() || !found.items.iter().all(is_hidden) {
            let is_refused_glob =
                |id: &ItemId| self.input.refused.contains(id) && self.outline.name(*id).is_empty();
            let via = found.via.into_iter().filter(|id| !is_refused_glob(id)).collect_vec();
            found.items.into_iter().chain(via).for_each(|id| self.keep(id, context.cause));
        }
    }

    /// Reads a macro's text again for a scope that has not called it yet.
    fn call(&mut self, definition: ItemId, scope: Scope, context: Context) {
        let scope = context.call.map_or(scope, |call| self.names.scopes(call, None)[0]);
        let calls = self.state.calls.entry(definition).or_default();
        if calls.insert((scope, context.is_unprobed), context).is_none() {
            let kept = self
                .outline
                .descendants(definition)
                .filter(|id| self.state.kept.contains_key(id))
                .collect_vec();
            let contexts = kept
                .into_iter()
                .map(|id| {
                    (
                        id,
                        Context {
                            is_unprobed: context.is_unprobed || self.is_unprobed(id),
                            ..context
                        },
                    )
                })
                .collect_vec();
            self.state.unread.extend(contexts);
        }
    }

    /// Notes a member's name, and keeps each trait in scope that has such a member.
    fn use_member(&mut self, name: &'a str, scopes: &[Scope], context: Context) {
        for key in [(name, false), (name, context.is_unprobed)] {
            self.state.members.entry(key).or_insert(context.cause);
        }
        for &scope in scopes {
            if !self.state.member_scopes.insert((name, scope, context.is_unprobed)) {
                continue;
            }
            let key = normalized(name);
            for in_scope in self.traits_in_scope(scope).iter() {
                let is_live = |&id: &ItemId| {
                    context.is_unprobed
                        || !self.is_dead(id)
                        || self.outline[id].kind == Kind::MacroCall
                };
                let is_used = in_scope.members.as_ref().is_none_or(|members| {
                    members.get(&key).is_some_and(|found| found.iter().any(is_live))
                });
                if is_used {
                    [in_scope.item]
                        .iter()
                        .chain(&in_scope.via)
                        .for_each(|&id| self.keep(id, context.cause));
                }
            }
        }
    }

    fn traits_in_scope(&mut self, scope: Scope) -> Rc<Vec<TraitInScope>> {
        if let Some(known) = self.state.traits_in_scope.get(&scope) {
            return known.clone();
        }
        let outline = self.outline;
        let members_of = |id: ItemId| {
            let traits =
                if outline[id].kind == Kind::Trait { vec![id] } else { self.names.made_by(id) };
            let members = traits
                .into_iter()
                .filter(|&id| outline[id].kind == Kind::Trait)
                .flat_map(|id| &outline[id].children);
            let named = members.flat_map(|&member| match outline[member].kind {
                Kind::MacroCall => {
                    self.names.defined_by(member).into_iter().map(|name| (name, member)).collect()
                }
                _ if outline.name(member) == "$" => {
                    outline[id].tokens.clone().map(|at| (outline.tokens.name(at), member)).collect()
                }
                _ => vec![(outline.name(member), member)],
            });
            named.map(|(name, member)| (normalized(name), member)).into_group_map()
        };
        let traits = self
            .names
            .traits_in(scope)
            .into_iter()
            .filter(|found| !self.input.refused.contains(&found.item));
        let traits_in_scope = traits.map(|found| {
            let members = match outline[found.item].kind {
                Kind::Import => self
                    .conditions
                    .members_of_outside(found.item)
                    .map(|names| names.into_iter().map(|name| (name, vec![found.item])).collect()),
                _ => Some(members_of(found.item)),
            };
            TraitInScope { item: found.item, via: found.via, members }
        });
        let traits_in_scope = Rc::new(traits_in_scope.collect_vec());
        self.state.traits_in_scope.insert(scope, traits_in_scope.clone());
        traits_in_scope
    }
}
