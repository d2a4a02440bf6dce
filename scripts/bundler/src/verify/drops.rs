//! Which drops a program can observe. Editions differ in drop order, which matters only for those.

use crate::ir::{self, CodeNames, DropNames, Effect, Program, Symbol, walk};
use itertools::Itertools;
use std::cell::{OnceCell, RefCell};
use std::collections::{HashMap, HashSet};

/// The methods of `Rc` and `Arc` whose result depends on the reference count.
const COUNTING_METHODS: [&str; 7] =
    ["get_mut", "into_inner", "make_mut", "strong_count", "try_unwrap", "upgrade", "weak_count"];
/// The methods that test for a borrow or a lock, and neither block nor panic.
const TRY_METHODS: [&str; 5] =
    ["try_borrow", "try_borrow_mut", "try_lock", "try_read", "try_write"];

/// The drops of one program.
pub struct Drops<'a, 'p> {
    pub program: &'p Program<'a>,
    pub code: &'p CodeNames,
    /// `None` if this rustc's drops cannot be recognised. A drop is then a call like any other.
    names: Option<&'p DropNames>,
    /// The bundle is of edition 2024, so it releases a borrow or a lock no later than Cargo's
    /// build.
    releases_sooner: bool,
    reached: OnceCell<Vec<Symbol<'a>>>,
    /// What the code outside std calls.
    called: OnceCell<Vec<Symbol<'a>>>,
    /// A cache for `strongest_effect`.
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

    /// The effect of calling `symbol`, if it is drop glue.
    pub fn effect(&self, symbol: Symbol<'a>) -> Option<Effect> {
        let names = self.names?;
        names.dropped_type(symbol).map(|_| self.strongest_effect(symbol, names))
    }

    /// The observable `Drop`s that `glue` runs, in order. It looks through structs and closures, so
    /// `(String, Loud)` and `Loud` both give the `Drop` of `Loud`.
    pub fn observable_drops(&self, glue: Symbol<'a>) -> Vec<Symbol<'a>> {
        let Some(names) = self.names else { return vec![glue] };
        let (mut parts, mut stack) = (Vec::new(), vec![glue]);
        // A recursive type holds itself in a `Box`, so each type of `Box` is entered only once.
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

    /// Tells whether a drop with this effect could notice that a borrow or a lock is now released
    /// on the other side of it.
    pub fn can_observe_a_release(&self, effect: Effect) -> bool {
        // If the bundle releases sooner, the guard was still held during this drop in Cargo's
        // build. Calling `lock` or `borrow_mut` there would deadlock or panic, so a working program
        // can notice only through `try_lock` and the like.
        effect == Effect::Anything
            && (!self.releases_sooner || self.calls_one_of(&TRY_METHODS, is_in_std))
    }

    /// The strongest effect of all the `Drop`s that a call of `start` can reach.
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

    /// The effect of a `Drop::drop` without that of its callees. Any other function has the
    /// weakest.
    fn effect_of_method(&self, function: Symbol, names: &DropNames) -> Effect {
        let Some(implementor) = names.implementor(function) else { return Effect::FreesMemory };
        let is_counted = |method: Symbol| names.is_of_a_counted_type(method);
        if is_counted(function) && self.calls_one_of(&COUNTING_METHODS, is_counted) {
            Effect::Anything
        } else {
            names.effect_of(implementor)
        }
    }

    /// The drop glue in every vtable of the program, since a `dyn` value may be of any of those
    /// types.
    fn glue_of_each_dyn(&self, names: &DropNames) -> Vec<Symbol<'a>> {
        let vtables = self.reached().iter().filter(|symbol| symbol.is_vtable());
        let methods = vtables.flat_map(|&vtable| self.program.mentioned_by(vtable));
        methods.filter(|&method| names.dropped_type(method).is_some()).collect()
    }

    /// Tells whether code outside std calls a function that `is_wanted` and has one of these names.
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
