//! Which items the solution reaches.
//!
//! A path is followed through its scopes. A method has no path, so it is kept if kept code uses
//! its name, unless the probe found it unused. The probe cannot speak for code that it did not
//! compile or thought dead, so whatever such *unvouched* code names is kept regardless.

mod reading;

use crate::cfg::{self, Switches};
use crate::conditions::{Conditions, Header, Trigger};
use crate::names::{Names, Scope};
use crate::outline::{ItemId, Kind, Outline};
use crate::tokens::At;
use itertools::Itertools;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

/// Attributes that make an item matter though nothing names it.
const FOR_THE_LINKER: [&str; 4] = ["global_allocator", "no_mangle", "used", "export_name"];

pub struct Question<'a> {
    pub outline: &'a Outline,
    /// The first token of the libraries.
    pub libraries: At,
    /// What the probe found unused.
    pub dead: HashSet<ItemId>,
    /// Imports from crates that cannot be bundled. Only their names can keep them.
    pub refused: HashSet<ItemId>,
    /// The words that name such crates.
    pub refused_words: HashSet<At>,
}

/// For each item that is kept, the solution's token that first led to it.
pub type Kept = HashMap<ItemId, At>;

pub fn reach(question: &Question) -> Kept {
    let outline = question.outline;
    let names = Names::of(outline);
    let conditions = Conditions::new(outline, &names);
    let mut marker = Marker {
        question,
        outline,
        switches: cfg::switches(outline),
        headers: conditions.headers(),
        triggers: conditions.item_calls().map(|id| (id, conditions.triggers(id))).collect(),
        names: &names,
        conditions,
        state: State::default(),
    };
    // Anything at the root that did not parse as an item.
    for at in (0..question.libraries).filter(|&at| outline.owner(at).is_none()) {
        marker.mention(at, View { call: None, is_unvouched: true, cause: at });
    }
    loop {
        let before = marker.state.progress();
        for id in outline.ids() {
            if let Some(cause) =
                (!marker.state.kept.contains_key(&id)).then(|| marker.reason_to_keep(id)).flatten()
            {
                marker.keep(id, cause);
            }
            while let Some((id, view)) = marker.state.unread.pop() {
                marker.read(id, view);
            }
        }
        if marker.state.progress() == before {
            return marker.state.kept;
        }
    }
}

/// How some code is being read.
#[derive(Clone, Copy)]
struct View {
    /// The call through which a macro's text is seen.
    call: Option<At>,
    is_unvouched: bool,
    cause: At,
}

/// A trait in some scope.
struct Offer {
    item: ItemId,
    via: Vec<ItemId>,
    /// Each member's squashed name, with its item if it has one. `None` for any name.
    members: Option<HashMap<String, Vec<ItemId>>>,
}

#[derive(Default)]
struct State<'a> {
    kept: Kept,
    unread: Vec<(ItemId, View)>,
    /// The member names in use: by any code, and by unvouched code.
    members: HashMap<(&'a str, bool), At>,
    member_scopes: HashSet<(&'a str, Scope, bool)>,
    offers: HashMap<Scope, Rc<Vec<Offer>>>,
    /// For each macro, a view for each scope that calls it.
    calls: HashMap<ItemId, HashMap<(Scope, bool), View>>,
    /// Names that are passed to macros, and the modules that macros look such names up in.
    passed_names: HashMap<&'a str, View>,
    passed_to: HashSet<Scope>,
    /// Traits with an `impl` whose members cannot be cut to match.
    whole_traits: HashSet<ItemId>,
}

impl State<'_> {
    fn progress(&self) -> [usize; 3] {
        [self.kept.len(), self.members.len(), self.whole_traits.len()]
    }
}

struct Marker<'a> {
    question: &'a Question<'a>,
    outline: &'a Outline,
    names: &'a Names<'a>,
    conditions: Conditions<'a>,
    switches: Switches,
    headers: HashMap<ItemId, Header>,
    triggers: HashMap<ItemId, Vec<Trigger>>,
    state: State<'a>,
}

impl<'a> Marker<'a> {
    fn cause(&self, id: ItemId) -> Option<At> {
        self.state.kept.get(&id).copied()
    }

    fn in_library(&self, id: ItemId) -> bool {
        self.outline[id].tokens.start >= self.question.libraries
    }

    fn is_dead(&self, id: ItemId) -> bool {
        self.outline.lineage(id).any(|id| self.question.dead.contains(&id))
    }

    /// The cause of the last of these, if all are kept; for none, that of `otherwise`.
    fn all_kept(&self, needs: &[ItemId], otherwise: ItemId) -> Option<At> {
        let causes: Vec<At> = needs.iter().map(|&id| self.cause(id)).collect::<Option<_>>()?;
        causes.last().copied().or(self.cause(otherwise))
    }

    /// The cause for keeping an item that no path has named.
    fn reason_to_keep(&self, id: ItemId) -> Option<At> {
        let (outline, item) = (self.outline, &self.outline[id]);
        if self.switches.is_off(item.keyword) {
            return None;
        }
        if !self.in_library(id) {
            let is_optional = item.kind == Kind::Import && !outline.is_in_macro(id) && {
                let target = self.names.target(id);
                let mut passed = target.items.iter().chain(&target.via);
                self.question.refused.contains(&id)
                    || passed.any(|&id| self.in_library(id) || self.question.refused.contains(&id))
            };
            return (!is_optional).then_some(item.keyword);
        }
        let parent = item.parent?;
        let (with_parent, library) = (self.cause(parent), outline.lineage(id).last()?);
        let is_member =
            matches!(item.kind, Kind::Function | Kind::Value) && outline.name(id) != "$";
        let is_in_macro = || outline.is_in_macro(id);
        match (outline[parent].kind, item.kind) {
            _ if with_parent.is_some() && outline.tokens.in_macro_call(item.keyword) => with_parent,
            (Kind::Impl, _) if self.headers[&parent].is_inherent && !is_in_macro() => {
                let cause = self.all_kept(&self.headers[&parent].needs, outline[parent].parent?)?;
                if is_member { self.use_of(id) } else { Some(cause) }
            }
            (Kind::Impl, _) if is_member => with_parent
                .filter(|_| self.declarations(id).all(|member| self.cause(member).is_some())),
            (Kind::Trait, _)
                if is_member && !is_in_macro() && !self.state.whole_traits.contains(&parent) =>
            {
                with_parent.and(self.use_of(id))
            }
            // A program that can be bundled has no use for it.
            (Kind::Module, Kind::Impl) if self.names_refused(&self.headers[&id]) => None,
            (Kind::Module | Kind::Rule, Kind::Impl) => {
                let header = &self.headers[&id];
                match is_in_macro() {
                    true => with_parent.filter(|_| {
                        header.needs.iter().all(|&id| {
                            self.cause(id).is_some() || outline[id].kind == Kind::MacroCall
                        })
                    }),
                    false => self.all_kept(&header.needs, parent).filter(|_| !header.is_inherent),
                }
            }
            (Kind::MacroRules, Kind::Rule) => {
                let is_needed = !self.question.dead.contains(&id)
                    || self.views(id).any(|view| view.is_unvouched);
                with_parent.filter(|_| is_needed)
            }
            (Kind::Module | Kind::Use, _) if is_in_macro() => with_parent,
            (Kind::Use, _) => None,
            (Kind::Module, Kind::MacroCall) => {
                let fires = |trigger: &Trigger| {
                    let mut causes =
                        trigger.any.iter().map(|list| list.iter().find_map(|&id| self.cause(id)));
                    let cause = causes.try_fold(None, |_, cause| cause.map(Some))?;
                    if trigger.all.is_empty() && cause.is_some() {
                        cause
                    } else {
                        self.all_kept(&trigger.all, parent)
                    }
                };
                let is_unknown =
                    || self.names.macros_behind(id).len() == 1 && item.children.is_empty();
                self.triggers[&id]
                    .iter()
                    .find_map(fires)
                    .or_else(|| with_parent.filter(|_| is_unknown()))
            }
            (Kind::Module, Kind::ExternCrate) => with_parent,
            (Kind::Module, _) => {
                let is_unnamed = outline.name(id) == "_"
                    || FOR_THE_LINKER.iter().any(|name| outline.has_attribute(id, name));
                self.cause(if outline.name(id) == "_" { parent } else { library })
                    .filter(|_| is_unnamed)
            }
            (_, Kind::Use) if !item.children.is_empty() && !is_in_macro() => None,
            _ => with_parent,
        }
    }

    fn names_refused(&self, header: &Header) -> bool {
        let Question { refused, refused_words, .. } = self.question;
        let is_named_import =
            |id: &ItemId| refused.contains(id) && !self.outline.name(*id).is_empty();
        header.imports.iter().any(is_named_import)
            || header.tokens.clone().any(|at| refused_words.contains(&at))
    }

    /// The cause of a use of this member's name.
    fn use_of(&self, member: ItemId) -> Option<At> {
        self.state.members.get(&(self.outline.name(member), self.is_dead(member))).copied()
    }

    /// For a member of a trait's `impl`, that member in the trait, if the trait is the text's.
    fn declarations(&self, member: ItemId) -> impl Iterator<Item = ItemId> {
        let outline = self.outline;
        let header = outline[member].parent.and_then(|parent| self.headers.get(&parent));
        let traits = header
            .into_iter()
            .flat_map(|header| &header.implements)
            .filter(|&&id| outline[id].kind == Kind::Trait);
        traits
            .flat_map(|&id| &outline[id].children)
            .copied()
            .filter(move |&id| outline.name(id) == outline.name(member))
    }

    /// The views through which the macros around an item are called.
    fn views(&self, id: ItemId) -> impl Iterator<Item = View> {
        self.outline
            .lineage(id)
            .filter_map(|id| self.state.calls.get(&id))
            .flat_map(|calls| calls.values().copied())
    }

    fn keep(&mut self, id: ItemId, cause: At) {
        let outline = self.outline;
        if self.state.kept.contains_key(&id) || self.switches.is_off(outline[id].keyword) {
            return;
        }
        self.state.kept.insert(id, cause);
        if let Some(parent) = outline[id].parent {
            self.keep(parent, cause);
        }
        self.pin_members(id, cause);
        let is_unvouched = self.is_unvouched(id);
        let views = self.views(id).chain([View { call: None, is_unvouched, cause }]).collect_vec();
        self.state.unread.extend(
            views
                .into_iter()
                .map(|view| (id, View { is_unvouched: is_unvouched || view.is_unvouched, ..view })),
        );
    }

    /// Keeps the trait members that an `impl` has and cannot lose.
    fn pin_members(&mut self, id: ItemId, cause: At) {
        let (outline, item) = (self.outline, &self.outline[id]);
        let is_fixed = !self.in_library(id) || outline.tokens.in_macro_call(item.keyword);
        if is_fixed {
            self.declarations(id)
                .collect_vec()
                .into_iter()
                .for_each(|member| self.keep(member, cause));
        }
        if let Some(header) = self.headers.get(&id) {
            let has_unknown = item
                .children
                .iter()
                .any(|&id| outline[id].kind == Kind::MacroCall || outline.name(id) == "$");
            let is_loose = |at| outline.tokens.text(at) == "$" && outline.owner(at) == Some(id);
            let has_loose_variable =
                item.body.is_some_and(|open| outline.tokens.inside(open).any(is_loose));
            if has_unknown || has_loose_variable {
                self.state.whole_traits.extend(&header.implements);
            }
        }
    }

    fn is_unvouched(&self, id: ItemId) -> bool {
        let outline = self.outline;
        let is_doubtful = |&id: &ItemId| {
            self.is_dead(id)
                || (self.state.whole_traits.contains(&id)
                    && outline[id].children.iter().any(|&id| self.is_dead(id)))
        };
        !self.question.dead.is_empty()
            && outline.lineage(id).any(|id| {
                let is_call = outline[id].kind == Kind::MacroCall
                    && outline.parent_kind(id) == Some(Kind::Module);
                self.question.dead.contains(&id)
                    || self.switches.is_open(id)
                    || self.declarations(id).any(|member| self.is_dead(member))
                    || self
                        .headers
                        .get(&id)
                        .is_some_and(|header| header.needs.iter().any(is_doubtful))
                    || (is_call && self.conditions.arguments(id).0.iter().any(is_doubtful))
            })
    }
}
