//! Whether it can be seen when a value is dropped.

use crate::ir::{self, CodeNames, DropNames, Effect, Program, Symbol, walk};
use itertools::Itertools;
use std::cell::{OnceCell, RefCell};
use std::collections::{HashMap, HashSet};

/// The methods of `Rc` and `Arc` that tell how many owners there are.
const COUNTING_METHODS: [&str; 7] =
    ["get_mut", "into_inner", "make_mut", "strong_count", "try_unwrap", "upgrade", "weak_count"];
/// The methods that tell whether a borrow or a lock is held, and go on either way.
const TRY_METHODS: [&str; 5] =
    ["try_borrow", "try_borrow_mut", "try_lock", "try_read", "try_write"];

/// The drops of one program.
pub struct Drops<'a, 'p> {
    pub program: &'p Program<'a>,
    pub code: &'p CodeNames,
    /// Without them, a drop is a call like any other.
    names: Option<&'p DropNames>,
    /// Where the two programs differ, the bundle gives back a borrow or a lock first.
    releases_sooner: bool,
    reached: OnceCell<Vec<Symbol<'a>>>,
    /// What the code outside std calls.
    called: OnceCell<Vec<Symbol<'a>>>,
    /// Of each function that has been asked about.
    effects: RefCell<HashMap<&'a str, Effect>>,
}

impl<'a, 'p> Drops<'a, 'p> {
    pub fn of(
        program: &'p Program<'a>,
        code: &'p CodeNames,
        names: Option<&'p DropNames>,
        releases_sooner: bool,
    ) -> Self {
        Drops {
            program,
            code,
            names,
            releases_sooner,
            reached: OnceCell::new(),
            called: OnceCell::new(),
            effects: RefCell::default(),
        }
    }

    /// What a call of `symbol` does, if that drops a value.
    pub fn effect(&self, symbol: Symbol<'a>) -> Option<Effect> {
        let names = self.names?;
        names.dropped_type(symbol).map(|_| self.strongest_effect(symbol, names))
    }

    /// The `Drop`s that `glue` calls and that can be seen, whatever structs or closures hold them.
    pub fn observable_drops(&self, glue: Symbol<'a>) -> Vec<Symbol<'a>> {
        let Some(names) = self.names else { return vec![glue] };
        let (mut parts, mut stack) = (Vec::new(), vec![glue]);
        // A type may hold itself in a `Box`, so each kind of `Box` is opened only once.
        let mut boxes = HashSet::new();
        while let Some(function) = stack.pop() {
            match names.dropped_type(function) {
                _ if self.strongest_effect(function, names) == Effect::FreesMemory => {}
                Some(dropped) if function.definition.is_some() && !names.is_dyn(dropped) => {
                    if !names.is_a_box(dropped) || boxes.insert(function.name) {
                        stack
                            .extend(self.program.mentioned_by(function).collect_vec().iter().rev());
                    }
                }
                _ => parts.push(function),
            }
        }
        parts
    }

    /// Tells whether a drop with this effect could tell that a release has changed places with it.
    pub fn can_observe_a_release(&self, effect: Effect) -> bool {
        // Had it waited for what is now released sooner, Cargo's build would have hung or panicked.
        effect == Effect::Anything
            && (!self.releases_sooner || self.calls_one_of(&TRY_METHODS, is_in_std))
    }

    fn strongest_effect(&self, start: Symbol<'a>, names: &DropNames) -> Effect {
        let mut effects = self.effects.borrow_mut();
        *effects.entry(start.name).or_insert_with(|| self.follow_calls(start, names))
    }

    fn follow_calls(&self, start: Symbol<'a>, names: &DropNames) -> Effect {
        let mut strongest = Effect::FreesMemory;
        walk(vec![start], |function| {
            if function.demangled_name.is_none() {
                return Vec::new();
            }
            strongest = strongest.max(self.effect_of_method(function, names));
            let mut next = self.program.mentioned_by(function).collect_vec();
            match names.dropped_type(function) {
                Some(dropped) if names.is_an_error(dropped) => next.clear(),
                Some(_) if function.definition.is_none() => strongest = Effect::Anything,
                Some(dropped) if names.is_dyn(dropped) => next.extend(self.glue_of_each_dyn(names)),
                _ => {}
            }
            next
        });
        strongest
    }

    /// What a function does by itself, if it is the method of a `Drop`.
    fn effect_of_method(&self, function: Symbol, names: &DropNames) -> Effect {
        let Some(implementor) = names.implementor(function) else { return Effect::FreesMemory };
        let is_counted = |method: Symbol| names.is_of_a_counted_type(method);
        if is_counted(function) && self.calls_one_of(&COUNTING_METHODS, is_counted) {
            Effect::Anything
        } else {
            names.effect_of(implementor)
        }
    }

    /// A `dyn` value may be of any type that the program makes one of.
    fn glue_of_each_dyn(&self, names: &DropNames) -> Vec<Symbol<'a>> {
        let vtables = self.reached().iter().filter(|symbol| symbol.is_vtable());
        let methods = vtables.flat_map(|&vtable| self.program.mentioned_by(vtable));
        methods.filter(|&method| names.dropped_type(method).is_some()).collect()
    }

    /// Tells whether the code outside std calls one of these methods, of a type that `is_wanted`.
    fn calls_one_of(&self, methods: &[&str], is_wanted: impl Fn(Symbol) -> bool) -> bool {
        let called = self.called.get_or_init(|| {
            let callers = self.reached().iter().filter(|&&caller| !is_in_std(caller));
            callers
                .flat_map(|&caller| self.program.mentioned_by(caller))
                .unique_by(|it| it.name)
                .collect()
        });
        called.iter().any(|&function| {
            is_wanted(function)
                && function.last_name().is_some_and(|name| methods.contains(&&*name))
        })
    }

    fn reached(&self) -> &[Symbol<'a>] {
        self.reached.get_or_init(|| self.program.reached())
    }
}

fn is_in_std(function: Symbol) -> bool {
    ir::is_in_std(function.demangled_name.unwrap_or_default())
}
