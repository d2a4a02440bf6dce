//! The trait `impl`s that std has gained. `HashSet::from([1, 2])` names nothing new, so Clippy
//! misses it, but the IR shows which `impl` it calls.

use super::NewFeature;
use crate::ir::{Lines, Position, Program, Symbol, walk};
use crate::syntax::code::Code;
use judge_kit::version::Version;
use std::collections::HashMap;

struct Impl {
    /// A method's [short name](Symbol::short_name) starts with the first and contains the second.
    path: (&'static str, &'static str),
    name: &'static str,
    since: u32,
}

const FROM_AN_ARRAY: Impl = Impl {
    path: ("<HashSet<", " as From<["),
    name: "making a collection from an array",
    since: 56,
};

const CHARS: Impl = Impl {
    path: ("<[char; ", "] as Pattern>"),
    name: "an array of `char`s as a pattern",
    since: 58,
};

const WRAPPING: Impl = Impl {
    path: ("<Wrapping<", " as AddAssign<u"),
    name: "`+=`, `-=` or `*=` between a `Wrapping` and a plain number",
    since: 60,
};

const IMPLS: &[Impl] = &[
    FROM_AN_ARRAY,
    Impl { path: ("<HashMap<", FROM_AN_ARRAY.path.1), ..FROM_AN_ARRAY },
    Impl { path: ("<BTreeSet<", FROM_AN_ARRAY.path.1), ..FROM_AN_ARRAY },
    Impl { path: ("<BTreeMap<", FROM_AN_ARRAY.path.1), ..FROM_AN_ARRAY },
    Impl { path: ("<BinaryHeap<", FROM_AN_ARRAY.path.1), ..FROM_AN_ARRAY },
    Impl { path: ("<VecDeque<", FROM_AN_ARRAY.path.1), ..FROM_AN_ARRAY },
    Impl { path: ("<LinkedList<", FROM_AN_ARRAY.path.1), ..FROM_AN_ARRAY },
    Impl { path: ("<[", "] as IntoIterator>"), name: "going through an array by value", since: 53 },
    Impl { path: ("<(", ") as FromIterator<"), name: "collecting into a tuple", since: 79 },
    CHARS,
    Impl { path: ("<&[char; ", CHARS.path.1), ..CHARS },
    WRAPPING,
    Impl { path: (WRAPPING.path.0, " as SubAssign<u"), ..WRAPPING },
    Impl { path: (WRAPPING.path.0, " as MulAssign<u"), ..WRAPPING },
    Impl { path: ("<(", ") as From<["), name: "making a tuple from an array", since: 71 },
    Impl {
        path: ("<Box<[", "]> as IntoIterator>"),
        name: "going through a boxed slice by value",
        since: 80,
    },
    Impl { path: ("<u64 ", "From<char>"), name: "`u64::from` of a `char`", since: 51 },
    Impl { path: ("<f64 ", "From<bool>"), name: "`f64::from` of a `bool`", since: 68 },
    Impl { path: ("<Saturating<", " as Sum"), name: "`sum` of `Saturating` numbers", since: 91 },
    Impl { path: ("<bool ", " as TryFrom<"), name: "`bool::try_from` of a number", since: 95 },
];

/// Each line of `code` that `main` reaches and that calls a new `impl`, even by way of std. `ir`
/// has to have debug information.
pub fn find(ir: String, code: &Code) -> Vec<NewFeature> {
    let modules = [ir];
    let (program, lines) = (Program::parse(&modules), Lines::of(&modules[0]));
    // For each symbol, those that mention it, with the place if that is in `code`.
    let mut callers: HashMap<&str, Vec<(Symbol, Option<Position>)>> = HashMap::new();
    let mut new_impls = Vec::new();
    walk(program.roots(), |symbol| {
        if let Some(new) = new_impl_of(symbol, &lines) {
            new_impls.push((symbol, new));
            return Vec::new();
        }
        let (definition, mut mentioned) = (symbol.definition.unwrap_or_default(), Vec::new());
        for instruction in definition.lines() {
            for next in program.mentions(symbol.module, instruction) {
                if next.name != symbol.name {
                    let place = lines.position(instruction).or(lines.position(definition));
                    callers.entry(next.name).or_default().push((symbol, place));
                    mentioned.push(next);
                }
            }
        }
        mentioned
    });

    let mut found = Vec::new();
    for (function, new) in new_impls {
        // Back through std's own functions, such as `extend`, to the lines that call those.
        walk(vec![function], |symbol| {
            let mut within_std = Vec::new();
            for &(caller, place) in callers.get(symbol.name).into_iter().flatten() {
                if let Some(place) = place {
                    let origin = code.origin(place.offset_in(&code.text));
                    found.push(NewFeature::new(origin, new.name, Version::new(new.since)));
                } else {
                    within_std.push(caller);
                }
            }
            within_std
        });
    }
    found
}

fn new_impl_of(function: Symbol, lines: &Lines) -> Option<&'static Impl> {
    let path = function.short_name();
    let found = IMPLS.iter().find(|it| path.starts_with(it.path.0) && path.contains(it.path.1))?;
    let is_the_users = lines.position(function.definition.unwrap_or_default()).is_some();
    if is_the_users { None } else { Some(found) }
}
