//! Whether it can be seen when a value is dropped.

use super::ir::{Program, Symbol};
use std::collections::HashSet;

/// What the function that drops a type is called, before that type.
const GLUE: &str = "core::ptr::drop_in_place::<";
const DROP: &str = " as core::ops::drop::Drop>::drop";

/// The modules of std whose types only free memory. A few, such as `PeekMut` and `Drain`, also tidy
/// up what they borrow, but nothing can look at that until they have.
const FREEING: [&str; 5] = ["alloc::", "core::", "hashbrown::", "std::collections::", "std::ffi::"];
const RELEASING: [&str; 5] = [
    "core::cell::",
    "std::sync::mutex::",
    "std::sync::poison::",
    "std::sync::reentrant_lock::",
    "std::sync::rwlock::",
];
const COUNTED: [&str; 2] = ["alloc::rc::", "alloc::sync::"];
/// The methods of `Rc` and `Arc` that tell how many owners there are.
const COUNTING: [&str; 6] =
    ["get_mut", "into_inner", "strong_count", "try_unwrap", "upgrade", "weak_count"];
/// What these hold is only known at run time, and is a message.
const ERRORS: [&str; 3] = [
    "std::io::error::Error>",
    "alloc::boxed::Box<dyn core::error::Error",
    "alloc::boxed::Box<dyn core::any::Any",
];

/// Each can be seen in more ways than the one before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    FreesMemory,
    /// It gives back a borrow or a lock.
    Releases,
    /// Any other of std's, such as a flush. None of them looks at a borrow or a lock.
    OfStd,
    /// A `Drop` that std does not have.
    Anything,
}

/// What a call of `symbol` does, if that drops a value.
pub fn effect<'a>(program: &Program<'a>, symbol: Symbol<'a>) -> Option<Effect> {
    symbol.title.filter(|title| title.starts_with(GLUE))?;
    let (mut most, mut waiting, mut seen) = (Effect::FreesMemory, vec![symbol], HashSet::new());
    while let Some(function) = waiting.pop() {
        let Some(title) = function.title.filter(|_| seen.insert(function.name)) else { continue };
        let dropped = title.strip_prefix(GLUE);
        if dropped.is_some_and(|dropped| starts_with_any(dropped, &ERRORS)) {
            continue;
        }
        let is_unknown = |dropped| {
            function.definition.is_none()
                || starts_with_any(dropped, &["dyn ", "alloc::boxed::Box<dyn "])
        };
        let own = match title.strip_suffix(DROP) {
            Some(owner) => effect_of_impl(owner.trim_start_matches('<'), program),
            None if dropped.is_some_and(is_unknown) => Effect::Anything,
            None => Effect::FreesMemory,
        };
        most = most.max(own);
        waiting.extend(program.mentions(function.module, function.definition.unwrap_or_default()));
    }
    Some(most)
}

fn effect_of_impl(owner: &str, program: &Program) -> Effect {
    let is_counted = starts_with_any(owner, &COUNTED) && counts_owners(program);
    if is_counted || starts_with_any(owner, &RELEASING) {
        Effect::Releases
    } else if starts_with_any(owner, &FREEING) {
        Effect::FreesMemory
    } else if owner.starts_with("std::") {
        Effect::OfStd
    } else {
        Effect::Anything
    }
}

fn counts_owners(program: &Program) -> bool {
    program.all_titles().any(|title| {
        let (owner, method) = title.rsplit_once("::").unwrap_or_default();
        starts_with_any(owner.trim_start_matches('<'), &COUNTED) && COUNTING.contains(&method)
    })
}

fn starts_with_any(text: &str, starts: &[&str]) -> bool {
    starts.iter().any(|start| text.starts_with(start))
}
