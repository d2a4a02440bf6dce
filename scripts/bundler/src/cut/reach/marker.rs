//! The state of the marking, and how an item is marked as kept.

use crate::cut::conditions::{Conditions, Header, Trigger};
use crate::syntax::cfg::Switches;
use crate::syntax::names::{Names, Scope};
use crate::syntax::outline::{ItemId, Kind, Outline};
use crate::syntax::tokens::At;
use itertools::Itertools;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

/// What is kept besides what the rules ask for.
#[derive(Clone, Copy, PartialEq)]
pub enum Breadth {
    Needed,
    ImplsToo,
    WholeLibraries,
}

pub struct Input<'a> {
    pub outline: &'a Outline,
    /// The first token of the libraries.
    pub libraries: At,
    pub breadth: Breadth,
    /// What the probe found unused.
    pub dead: HashSet<ItemId>,
    /// Imports from crates that cannot be bundled. One is kept only if code uses its name.
    pub refused: HashSet<ItemId>,
    /// The words that name such crates.
    pub refused_words: HashSet<At>,
}

/// For each item that is kept, the solution's token that first led to it.
pub type Kept = HashMap<ItemId, At>;

/// The context in which some code's names are resolved.
#[derive(Clone, Copy)]
pub struct Context {
    /// For a macro's body, the call that expands it.
    pub call: Option<At>,
    pub is_unprobed: bool,
    /// The solution's token that led to this code.
    pub cause: At,
}

/// A trait, and the imports that bring it into a scope.
pub struct TraitInScope {
    pub item: ItemId,
    pub via: Vec<ItemId>,
    /// The items of its members, by their normalized names. `None` if it may have any member.
    pub members: Option<HashMap<String, Vec<ItemId>>>,
}

#[derive(Default)]
pub struct State<'a> {
    pub kept: Kept,
    /// The work list: kept items whose own names have not been followed yet.
    pub unread: Vec<(ItemId, Context)>,
    /// The member names in use. The flag is false for a use by any code, and true for one by
    /// unprobed code.
    pub members: HashMap<(&'a str, bool), At>,
    pub member_scopes: HashSet<(&'a str, Scope, bool)>,
    pub traits_in_scope: HashMap<Scope, Rc<Vec<TraitInScope>>>,
    /// For each macro, a context for each scope that calls it.
    pub calls: HashMap<ItemId, HashMap<(Scope, bool), Context>>,
    /// Names that are passed to macros, and the modules that macros look such names up in.
    pub passed_names: HashMap<&'a str, Context>,
    pub passed_to: HashSet<Scope>,
    /// Traits that are used as `dyn`, or have an `impl` whose members cannot be cut to match.
    pub whole_traits: HashSet<ItemId>,
}

impl State<'_> {
    pub fn progress(&self) -> [usize; 3] {
        [self.kept.len(), self.members.len(), self.whole_traits.len()]
    }
}

pub struct Marker<'a> {
    pub input: &'a Input<'a>,
    pub outline: &'a Outline,
    pub names: &'a Names<'a>,
    pub conditions: Conditions<'a>,
    pub switches: Switches,
    pub headers: HashMap<ItemId, Header>,
    pub triggers: HashMap<ItemId, Vec<Trigger>>,
    pub state: State<'a>,
}

impl<'a> Marker<'a> {
    pub fn cause(&self, id: ItemId) -> Option<At> {
        self.state.kept.get(&id).copied()
    }

    pub fn in_library(&self, id: ItemId) -> bool {
        self.outline[id].tokens.start >= self.input.libraries
    }

    pub fn is_dead(&self, id: ItemId) -> bool {
        self.outline.ancestors(id).any(|id| self.input.dead.contains(&id))
    }

    pub fn names_refused(&self, header: &Header) -> bool {
        let Input { refused, refused_words, .. } = self.input;
        let is_named_import =
            |id: &ItemId| refused.contains(id) && !self.outline.name(*id).is_empty();
        header.imports.iter().any(is_named_import)
            || header.tokens.clone().any(|at| refused_words.contains(&at))
    }

    /// The solution's token that led to a use of this member's name. For a member that the probe
    /// found dead, only a use by unprobed code counts.
    pub fn use_of(&self, member: ItemId) -> Option<At> {
        self.state.members.get(&(self.outline.name(member), self.is_dead(member))).copied()
    }

    /// For a member of a trait's `impl`, its declaration, if the draft defines the trait.
    pub fn declarations(&self, member: ItemId) -> impl Iterator<Item = ItemId> {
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

    /// The contexts in which the macros around an item are called.
    pub fn contexts(&self, id: ItemId) -> impl Iterator<Item = Context> {
        self.outline
            .ancestors(id)
            .filter_map(|id| self.state.calls.get(&id))
            .flat_map(|calls| calls.values().copied())
    }

    pub fn keep(&mut self, id: ItemId, cause: At) {
        let outline = self.outline;
        if self.state.kept.contains_key(&id) || self.switches.is_off(outline[id].keyword) {
            return;
        }
        self.state.kept.insert(id, cause);
        if let Some(parent) = outline[id].parent {
            self.keep(parent, cause);
        }
        self.keep_required_members(id, cause);
        let is_unprobed = self.is_unprobed(id);
        let contexts =
            self.contexts(id).chain([Context { call: None, is_unprobed, cause }]).collect_vec();
        self.state.unread.extend(contexts.into_iter().map(|context| {
            (id, Context { is_unprobed: is_unprobed || context.is_unprobed, ..context })
        }));
    }

    /// If an `impl`'s members cannot be cut, as in the solution, the trait has to keep them too.
    fn keep_required_members(&mut self, id: ItemId, cause: At) {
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
            let is_metavariable =
                |at| outline.tokens.text(at) == "$" && outline.owner(at) == Some(id);
            let has_metavariable =
                item.body.is_some_and(|open| outline.tokens.inside(open).any(is_metavariable));
            if has_unknown || has_metavariable {
                self.state.whole_traits.extend(&header.implements);
            }
        }
    }

    /// Tells whether the probe may have missed what this item uses: it is dead code, depends on
    /// dead code, or is under a `cfg` that only the judge can evaluate.
    pub fn is_unprobed(&self, id: ItemId) -> bool {
        let outline = self.outline;
        let is_doubtful = |&id: &ItemId| {
            self.is_dead(id)
                || (self.state.whole_traits.contains(&id)
                    && outline[id].children.iter().any(|&id| self.is_dead(id)))
        };
        !self.input.dead.is_empty()
            && outline.ancestors(id).any(|id| {
                let is_call = outline[id].kind == Kind::MacroCall
                    && outline.parent_kind(id) == Some(Kind::Module);
                self.input.dead.contains(&id)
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
