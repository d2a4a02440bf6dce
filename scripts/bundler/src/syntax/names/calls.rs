//! What a macro call may expand to, as far as its text and its macros' text tell.

use super::{Names, Space};
use crate::syntax::outline::{ItemId, Kind};
use crate::syntax::tokens::At;
use itertools::Itertools;
use std::ops::Range;

impl<'a> Names<'a> {
    /// The macros that a call may run, with those that they call.
    pub fn macros_behind(&self, call: ItemId) -> Vec<ItemId> {
        self.behind.borrow_mut().entry(call).or_insert_with(|| self.find_macros(call)).clone()
    }

    fn find_macros(&self, call: ItemId) -> Vec<ItemId> {
        let (outline, tokens, site) =
            (self.outline, &self.outline.tokens, self.outline[call].keyword);
        let (mut found, mut next) = (vec![call], 0);
        while let Some(&id) = found.get(next) {
            next += 1;
            for at in outline[id].tokens.clone().filter(|&at| tokens.is_macro_call(at)) {
                // `$callback!(...)` may run any macro that the call names.
                let names = if tokens.before(at, 1) == "$" {
                    outline[call].tokens.clone().filter(|&at| tokens.is_name(at)).collect()
                } else {
                    vec![at]
                };
                for id in names.into_iter().flat_map(|name| self.macros_named(name, site)) {
                    if outline[id].kind == Kind::MacroRules && !found.contains(&id) {
                        found.push(id);
                    }
                }
            }
        }
        found
    }

    /// The macros that the path ending in `name` can mean at `site`, and the calls that make them.
    pub fn macros_named(&self, name: At, site: At) -> Vec<ItemId> {
        let tokens = &self.outline.tokens;
        let start =
            (0..=name).rev().step_by(2).find(|&at| !tokens.continues_path(at)).unwrap_or(name);
        let path = (start..=name).step_by(2).collect_vec();
        let by_path = self.resolve(&path, &self.scopes(site, None), Space::Macros).items;
        [self.textual_macros(name, site), by_path].concat()
    }

    /// The items that a macro call may expand to, as they are written in it or in its macros.
    pub fn made_by(&self, call: ItemId) -> Vec<ItemId> {
        self.made.borrow_mut().entry(call).or_insert_with(|| self.find_items(call)).clone()
    }

    fn find_items(&self, call: ItemId) -> Vec<ItemId> {
        let outline = self.outline;
        let is_wrapper = |id: ItemId| {
            matches!(outline[id].kind, Kind::MacroCall | Kind::MacroRules | Kind::Rule | Kind::Use)
        };
        let made = self.macros_behind(call).into_iter().flat_map(|outer| {
            let is_top = move |&id: &ItemId| {
                outline.ancestors(id).skip(1).take_while(|&id| id != outer).all(is_wrapper)
            };
            outline.descendants(outer).filter(is_top)
        });
        made.filter(|&id| !is_wrapper(id) || outline[id].kind == Kind::MacroRules).collect()
    }

    /// The tokens that a call passes, and those that its macros pass to others that make items.
    pub fn argument_lists(&self, call: ItemId) -> Vec<Range<At>> {
        let outline = self.outline;
        let inner = self.macros_behind(call).into_iter().flat_map(|id| outline.descendants(id));
        let makes_items = |&id: &ItemId| {
            outline[id].kind == Kind::MacroCall && outline.parent_kind(id) == Some(Kind::Rule)
        };
        inner
            .filter(makes_items)
            .chain([call])
            .filter_map(|id| Some(outline.tokens.inside(outline[id].body?)))
            .collect()
    }

    /// The names that a macro call may define.
    pub fn defined_by(&self, call: ItemId) -> Vec<&'a str> {
        let (outline, tokens) = (self.outline, &self.outline.tokens);
        let made = self.made_by(call);
        let mut names =
            made.iter().map(|&id| outline.name(id)).filter(|name| !name.is_empty()).collect_vec();
        if names.contains(&"$") {
            let variables = made.iter().filter(|&&id| outline.name(id) == "$");
            let keywords: Option<Vec<&str>> =
                variables.map(|&id| self.keyword_before_name(id, call)).collect();
            let may_be_a_name = |&at: &At| match &keywords {
                Some(keywords) => keywords.contains(&tokens.before(at, 1)),
                None => tokens.before(at, 1) != "$",
            };
            let arguments = self.argument_lists(call).into_iter().flatten();
            let arguments = arguments.filter(|&at| tokens.is_name(at)).filter(may_be_a_name);
            let arguments = arguments.map(|at| tokens.name(at)).collect_vec();
            let is_capital = |name: &&str| name.starts_with(char::is_uppercase);
            let is_type = |&id: &ItemId| {
                matches!(outline[id].kind, Kind::Struct | Kind::Enum | Kind::Trait | Kind::Alias)
            };
            let only_types = made.iter().filter(|&&id| outline.name(id) == "$").all(is_type)
                && arguments.iter().any(is_capital);
            names.extend(arguments.into_iter().filter(|name| !only_types || is_capital(name)));
        }
        names.into_iter().unique().collect()
    }

    /// For an item that a metavariable names, the keyword before that name in the call's arguments:
    /// `trait`, if the rule's pattern has `trait $name:ident`.
    fn keyword_before_name(&self, item: ItemId, call: ItemId) -> Option<&'a str> {
        let (outline, tokens) = (self.outline, &self.outline.tokens);
        let variable = tokens.text(outline[item].name? + 1);
        let rule = &outline[outline.ancestors(item).find(|&id| outline[id].kind == Kind::Rule)?];
        let bound =
            tokens.inside(rule.keyword).find(|&at| tokens.starts(at, &["$", variable, ":"]))?;
        let keyword = tokens.before(bound, 1);
        if !["struct", "enum", "trait", "type", "mod", "fn"].contains(&keyword) {
            return None;
        }
        // Another rule may put the keyword before any word that it was given.
        for at in self.argument_lists(call).into_iter().flatten() {
            let is_this_name = rule.tokens.contains(&at) && tokens.text(at + 2) == variable;
            if tokens.starts(at, &[keyword, "$"]) && !is_this_name {
                return None;
            }
        }
        Some(keyword)
    }
}
