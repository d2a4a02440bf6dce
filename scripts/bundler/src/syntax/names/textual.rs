//! Where a `macro_rules!` can be called by its bare name: from its place to the end of that block.

use super::Names;
use crate::syntax::outline::{ItemId, Kind};
use crate::syntax::tokens::{At, WITH_FASTOUT};
use itertools::Itertools;

#[derive(Clone, Copy, PartialEq)]
pub struct Definition {
    pub rules: ItemId,
    /// The `macro_rules!` itself, or a macro call that expands to it.
    pub place: ItemId,
}

impl<'a> Names<'a> {
    /// The `macro_rules!` that the word `name` can mean at the token `from`, and the calls that
    /// expand to them.
    pub fn textual_macros(&self, name: At, from: At) -> Vec<ItemId> {
        let definitions = self.macros.get(self.outline.tokens.name(name)).into_iter().flatten();
        let in_scope = definitions.filter(|definition| self.is_seen_from(definition.place, from));
        in_scope.flat_map(|definition| [definition.rules, definition.place]).unique().collect()
    }

    pub(super) fn define_macro(&mut self, name: &'a str, definition: Definition) {
        let known = self.macros.entry(name).or_default();
        if !known.contains(&definition) {
            known.push(definition);
        }
    }

    /// A `macro_rules!` among a call's arguments, or in its macros, is defined where the call stands.
    pub(super) fn define_macros_made_by(&mut self, call: ItemId) {
        let outline = self.outline;
        // Its argument is a function's body, whose words are not the names of macros.
        if outline.tokens.text(outline[call].keyword) == WITH_FASTOUT {
            return;
        }
        for outer in self.macros_behind(call) {
            for rules in outline.descendants(outer) {
                if outline[rules].kind != Kind::MacroRules || !self.is_seen_after(rules, outer) {
                    continue;
                }
                let names = match outline.name(rules) {
                    "$" => self.defined_by(call),
                    name => vec![name],
                };
                for name in names {
                    self.define_macro(name, Definition { rules, place: call });
                }
            }
        }
    }

    /// Tells whether a macro's scope goes on past the expansion of `outer`, which holds it.
    fn is_seen_after(&self, rules: ItemId, outer: ItemId) -> bool {
        let mut between = self.outline.ancestors(rules).skip(1).take_while(|&id| id != outer);
        between.all(|id| {
            matches!(self.outline[id].kind, Kind::MacroCall | Kind::MacroRules | Kind::Rule)
                || self.lets_macros_out(id)
        })
    }

    fn is_seen_from(&self, place: ItemId, from: At) -> bool {
        let outline = self.outline;
        let modules = outline.ancestors(place).skip(1).take_while(|&id| self.lets_macros_out(id));
        let start = outline[modules.last().unwrap_or(place)].tokens.start;
        (start..outline.tokens.group_end(start)).contains(&from)
    }

    fn lets_macros_out(&self, id: ItemId) -> bool {
        self.outline[id].kind == Kind::Module && self.outline.has_attribute(id, "macro_use")
    }
}
