//! How a compiler drops a value, and what each `Drop` of its std does.

use super::canary::{Canary, OWN_TYPE, first_path};
use super::{Symbol, Words, walk};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// What a drop can do, from the least observable to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    FreesMemory,
    /// It releases a borrow or a lock.
    ReleasesGuard,
    /// Any other `Drop` in std, such as a flush. None of them tests a borrow or a lock.
    OtherStd,
    /// A `Drop` from outside std, which may run any code.
    Anything,
}

/// The examples are Rust 1.95's. A `Drop` that is in none of the sets counts as observable.
#[derive(Default, Deserialize, Serialize)]
pub struct DropNames {
    /// What the name of drop glue starts with: `core::ptr::drop_in_place::<`.
    glue: String,
    /// ` as core::ops::drop::Drop>::drop`
    method: String,
    /// `alloc::boxed::Box<`
    boxed: String,
    /// `std::io::error::Error` and the like. They hold a `dyn` value, which is taken to be a
    /// message with no observable drop.
    errors: Vec<String>,
    /// `alloc::vec::Vec` and the like.
    freeing: BTreeSet<String>,
    /// `Rc`, `Arc` and their `Weak`s. They only free memory, unless the program reads the count.
    counted: BTreeSet<String>,
    /// `core::cell::BorrowRef` and the like.
    releasing: BTreeSet<String>,
}

impl DropNames {
    pub(super) fn learn(canary: &Canary) -> Option<DropNames> {
        let [glue] = canary.calls_in("drops_its_own")?[..] else { return None };
        let method = canary.program.mentioned_by(glue).next()?;
        let mut names = DropNames {
            glue: glue.demangled_name?.strip_suffix(&format!("{OWN_TYPE}>"))?.into(),
            method: method.demangled_name?.strip_prefix(&format!("<{OWN_TYPE}"))?.into(),
            ..DropNames::default()
        };
        let dyn_value = names.dropped_type(*canary.calls_in("drops_a_dyn_value")?.first()?)?;
        names.boxed = dyn_value.split_once("dyn ")?.0.into();
        for error in canary.calls_in("drops_errors")? {
            names.errors.push(names.dropped_type(error)?.trim_end_matches('>').into());
        }
        names.freeing = names.types_dropped_by(canary, canary.calls_in("frees_memory")?);
        names.counted = names.types_dropped_by(canary, canary.calls_in("drops_owners")?);
        names.releasing = names.types_dropped_by(canary, canary.calls_in("releases")?);

        let is_right = names.each_drop_has(Effect::ReleasesGuard, canary, "releases")?
            && names.each_drop_has(Effect::OtherStd, canary, "drops_a_writer")?
            && names.each_drop_has(Effect::Anything, canary, "drops_its_own")?
            && !names.counted.is_empty()
            && has_vtables(canary, glue)?
            && names_its_variables(canary)?;
        if is_right { Some(names) } else { None }
    }

    /// The types whose `Drop::drop` can be reached from `starts`.
    fn types_dropped_by(&self, canary: &Canary, starts: Vec<Symbol>) -> BTreeSet<String> {
        let reached = walk(starts, |function| match self.dropped_type(function) {
            Some(dropped) if self.is_an_error(dropped) => Vec::new(),
            _ => canary.program.mentioned_by(function).collect(),
        });
        reached.into_iter().filter_map(|it| self.implementor(it)).map(String::from).collect()
    }

    /// Tells whether each value that a function of the canary drops has this effect.
    fn each_drop_has(&self, effect: Effect, canary: &Canary, function: &str) -> Option<bool> {
        let mut effects = BTreeSet::new();
        for glue in canary.calls_in(function)? {
            let types = self.types_dropped_by(canary, vec![glue]);
            effects.insert(types.iter().map(|name| self.effect_of(name)).max()?);
        }
        Some(effects == BTreeSet::from([effect]))
    }

    /// For drop glue, the type that it drops.
    pub fn dropped_type<'a>(&self, function: Symbol<'a>) -> Option<&'a str> {
        function.demangled_name?.strip_prefix(&self.glue)
    }

    /// For a `Drop::drop`, its type without the type arguments.
    pub fn implementor<'a>(&self, function: Symbol<'a>) -> Option<&'a str> {
        function.demangled_name?.strip_suffix(&self.method).map(first_path)
    }

    /// What the `Drop` of an [implementor](Self::implementor) does by itself.
    pub fn effect_of(&self, implementor: &str) -> Effect {
        if self.freeing.contains(implementor) || self.counted.contains(implementor) {
            Effect::FreesMemory
        } else if self.releasing.contains(implementor) {
            Effect::ReleasesGuard
        } else if super::is_in_std(implementor) {
            Effect::OtherStd
        } else {
            Effect::Anything
        }
    }

    /// Tells whether this is a method of an `Rc`, an `Arc` or a `Weak`.
    pub fn is_of_a_counted_type(&self, function: Symbol) -> bool {
        self.counted.contains(first_path(function.demangled_name.unwrap_or_default()))
    }

    pub fn is_an_error(&self, dropped: &str) -> bool {
        self.errors.iter().any(|error| dropped.starts_with(error))
    }

    pub fn is_a_box(&self, dropped: &str) -> bool {
        dropped.starts_with(&self.boxed)
    }

    pub fn is_dyn(&self, dropped: &str) -> bool {
        dropped.strip_prefix(&self.boxed).unwrap_or(dropped).starts_with("dyn ")
    }
}

/// The number of a temporary value, which rustc calls `%_7`.
pub fn temporary(variable: &str) -> Option<usize> {
    variable.strip_prefix("%_")?.parse().ok()
}

/// Tells whether a vtable can be recognised, and lists its type's drop `glue`.
fn has_vtables(canary: &Canary, glue: Symbol) -> Option<bool> {
    let mut mentioned = canary.program.mentioned_by(canary.function("makes_a_dyn_value")?);
    let vtable = mentioned.find(Symbol::is_vtable)?;
    Some(canary.program.mentioned_by(vtable).any(|method| method.name == glue.name))
}

/// Tells whether a variable has its own name in the IR, and a temporary value a number.
fn names_its_variables(canary: &Canary) -> Option<bool> {
    let words = |name| Some(Words(canary.function(name)?.definition?));
    Some(
        words("drops_its_own")?.any(|word| word == "%_value")
            && words("drops_a_temporary")?.any(|word| temporary(word).is_some()),
    )
}
