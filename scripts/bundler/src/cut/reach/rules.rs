//! When an item is kept though no path names it. Where it stands decides its one [`Rule`], and each
//! rule has a fixture of its name in `tests/rules.txt`.

use super::marker::{Breadth, Marker};
use crate::cut::conditions::Trigger;
use crate::syntax::outline::{ItemId, Kind};
use crate::syntax::tokens::At;

/// Attributes that make an item matter though nothing names it.
const FOR_THE_LINKER: [&str; 4] = ["global_allocator", "no_mangle", "used", "export_name"];

#[derive(Clone, Copy, PartialEq)]
pub enum Rule {
    /// Code under a `cfg` that is off is never kept.
    SwitchedOff,
    /// The solution stays as it was written, but for its imports from libraries.
    Solutions,
    /// Most items are kept only when a path leads to them.
    OnlyByName,
    /// A part of another item, such as a macro's argument, is kept with that item.
    WithItsParent,
    /// An inherent method is kept when its type is, and its name is used.
    InherentMethod,
    /// Anything else in an inherent `impl` is kept when its type is.
    InherentPart,
    /// A method in a trait's `impl` is kept when the trait keeps that method.
    ImplementedMethod,
    /// A trait's method is kept when its name is used, or the trait has to stay whole.
    DeclaredMethod,
    /// A trait's `impl` is kept when every type and trait in its header is.
    TraitImpl,
    /// An `impl` in a macro's text is kept with its rule, unless it is for a type that has gone.
    ImplInAMacro,
    /// An `impl` inside a function or a constant applies everywhere, so it keeps the item around
    /// it.
    NestedImpl,
    /// A macro's rule is kept unless the probe found it unused and no unprobed code calls the
    /// macro.
    MacroArm,
    /// A call among a module's items is kept when an `impl` that it makes would be.
    ItemCall,
    /// An allocator or an exported symbol counts as soon as its crate is named.
    ForTheLinker,
}

impl Marker<'_> {
    pub(super) fn rule_for(&self, id: ItemId) -> Rule {
        let (outline, item) = (self.outline, &self.outline[id]);
        if self.switches.is_off(item.keyword) {
            return Rule::SwitchedOff;
        } else if !self.in_library(id) {
            return if self.is_import_from_a_library(id) {
                Rule::OnlyByName
            } else {
                Rule::Solutions
            };
        }
        let Some(parent) = item.parent else { return Rule::OnlyByName };
        if outline.tokens.in_macro_call(item.keyword) {
            return Rule::WithItsParent;
        }
        let is_in_macro = outline.is_in_macro(id);
        let is_member =
            matches!(item.kind, Kind::Function | Kind::Value) && outline.name(id) != "$";
        match outline[parent].kind {
            Kind::Impl if self.headers[&parent].is_inherent && !is_in_macro => {
                if is_member {
                    Rule::InherentMethod
                } else {
                    Rule::InherentPart
                }
            }
            Kind::Impl if is_member => Rule::ImplementedMethod,
            Kind::Trait if is_member && !is_in_macro => Rule::DeclaredMethod,
            Kind::MacroRules => Rule::MacroArm,
            Kind::Module | Kind::Rule if item.kind == Kind::Impl && is_in_macro => {
                Rule::ImplInAMacro
            }
            _ if is_in_macro => Rule::WithItsParent,
            Kind::Module => self.rule_in_a_module(id),
            Kind::Use => Rule::OnlyByName,
            _ if item.kind == Kind::Use && !item.children.is_empty() => Rule::OnlyByName,
            _ if item.kind == Kind::Impl => Rule::NestedImpl,
            _ => Rule::WithItsParent,
        }
    }

    fn rule_in_a_module(&self, id: ItemId) -> Rule {
        let outline = self.outline;
        match outline[id].kind {
            // An inherent `impl` is kept when one of its members is. One that names a crate which
            // cannot be bundled is never needed.
            Kind::Impl
                if self.headers[&id].is_inherent || self.names_refused(&self.headers[&id]) =>
            {
                Rule::OnlyByName
            }
            Kind::Impl => Rule::TraitImpl,
            Kind::MacroCall if self.is_dead(id) && self.conditions.defines_type(id) => {
                Rule::OnlyByName
            }
            Kind::MacroCall => Rule::ItemCall,
            Kind::ExternCrate => Rule::WithItsParent,
            _ if outline.name(id) == "_" => Rule::WithItsParent,
            _ if FOR_THE_LINKER.iter().any(|name| outline.has_attribute(id, name)) => {
                Rule::ForTheLinker
            }
            _ => Rule::OnlyByName,
        }
    }

    /// No rule keeps an item of a library that no path reaches. By the orphan rule, each of its
    /// `impl`s involves one of its own types or traits, so none can be needed.
    pub(super) fn may_keep(&self, id: ItemId, rule: Rule) -> bool {
        let library = self.outline.ancestors(id).last().unwrap_or(id);
        !self.in_library(id) || rule == Rule::ForTheLinker || self.cause(library).is_some()
    }

    /// The solution's token that leads to this item, if by now there is a reason to keep it.
    pub(super) fn cause_to_keep(&self, id: ItemId, rule: Rule) -> Option<At> {
        let (outline, item) = (self.outline, &self.outline[id]);
        let with_parent = item.parent.and_then(|parent| self.cause(parent));
        if with_parent.is_some() && rule != Rule::SwitchedOff && self.is_kept_by_breadth(id) {
            return with_parent;
        }
        match rule {
            Rule::SwitchedOff | Rule::OnlyByName => None,
            Rule::Solutions | Rule::ForTheLinker => Some(item.keyword),
            Rule::WithItsParent => with_parent,
            Rule::InherentMethod => self.cause_of_header(item.parent?).and(self.use_of(id)),
            Rule::InherentPart => self.cause_of_header(item.parent?),
            Rule::ImplementedMethod => with_parent
                .filter(|_| self.declarations(id).all(|method| self.cause(method).is_some())),
            Rule::DeclaredMethod if self.state.whole_traits.contains(&item.parent?) => with_parent,
            Rule::DeclaredMethod => with_parent.and(self.use_of(id)),
            Rule::TraitImpl => self.cause_of_header(id),
            Rule::ImplInAMacro => {
                let is_there = |&need: &ItemId| {
                    self.cause(need).is_some() || outline[need].kind == Kind::MacroCall
                };
                with_parent.filter(|_| self.headers[&id].needs.iter().all(is_there))
            }
            Rule::NestedImpl => with_parent.or(self.cause_of_header(id)),
            Rule::MacroArm => {
                let is_needed = !self.input.dead.contains(&id)
                    || self.contexts(id).any(|context| context.is_unprobed);
                with_parent.filter(|_| is_needed)
            }
            Rule::ItemCall => {
                // A macro from outside the draft, with no item among its arguments, may generate
                // anything.
                let is_unknown =
                    || self.names.macros_behind(id).len() == 1 && item.children.is_empty();
                let triggered = self.triggers[&id]
                    .iter()
                    .find_map(|trigger| self.cause_of_trigger(trigger, id));
                triggered.or_else(|| with_parent.filter(|_| is_unknown()))
            }
        }
    }

    /// Tells whether a broader cut keeps this item with its parent, whatever its rule says.
    fn is_kept_by_breadth(&self, id: ItemId) -> bool {
        let (outline, kind) = (self.outline, self.outline[id].kind);
        let is_refused = self.input.refused.contains(&id)
            || self.headers.get(&id).is_some_and(|header| self.names_refused(header));
        let is_member = matches!(outline.parent_kind(id), Some(Kind::Impl | Kind::Trait));
        match self.input.breadth {
            _ if is_refused || !self.in_library(id) => false,
            Breadth::Needed => false,
            Breadth::ImplsToo => is_member || matches!(kind, Kind::Impl | Kind::MacroCall),
            Breadth::WholeLibraries => true,
        }
    }

    fn is_import_from_a_library(&self, id: ItemId) -> bool {
        if self.outline[id].kind != Kind::Import || self.outline.is_in_macro(id) {
            return false;
        }
        let (target, refused) = (self.names.target(id), &self.input.refused);
        let mut passed = target.items.iter().chain(&target.via);
        refused.contains(&id) || passed.any(|&id| self.in_library(id) || refused.contains(&id))
    }

    /// The solution's token that leads to an `impl`, if everything in its header is kept.
    fn cause_of_header(&self, block: ItemId) -> Option<At> {
        self.cause_of_all(&self.headers[&block].needs, self.outline[block].parent?)
    }

    /// If all of `needs` are kept, the cause of the last. If there are none, that of `otherwise`.
    fn cause_of_all(&self, needs: &[ItemId], otherwise: ItemId) -> Option<At> {
        let causes: Vec<At> = needs.iter().map(|&id| self.cause(id)).collect::<Option<_>>()?;
        causes.last().copied().or(self.cause(otherwise))
    }

    fn cause_of_trigger(&self, trigger: &Trigger, call: ItemId) -> Option<At> {
        let is_used =
            |&at: &At| self.state.members.contains_key(&(self.outline.tokens.name(at), false));
        let mut cause = None;
        if !trigger.methods.iter().any(is_used) {
            for choices in &trigger.any {
                cause = Some(choices.iter().find_map(|&id| self.cause(id))?);
            }
        }
        if trigger.all.is_empty() && cause.is_some() {
            cause
        } else {
            self.cause_of_all(&trigger.all, self.outline[call].parent?)
        }
    }
}
