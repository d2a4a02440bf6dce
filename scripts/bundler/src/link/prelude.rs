//! Imports what edition 2021 added to the prelude, for a library that may be built under an older
//! one.

use crate::syntax::code::Edits;
use crate::syntax::outline::{ItemId, Kind, Outline};
use itertools::Itertools;

/// Each trait's module, its name, and its method.
const ADDED: [(&str, &str, &str); 3] = [
    ("convert", "TryFrom", "try_from"),
    ("convert", "TryInto", "try_into"),
    ("iter", "FromIterator", "from_iter"),
];

pub fn import(outline: &Outline, edits: &mut Edits) {
    let tokens = &outline.tokens;
    let module_of =
        |at| outline.ancestors(outline.owner(at)?).find(|&id| outline[id].kind == Kind::Module);
    for (module, name, method) in ADDED {
        let signs = with_macros_that_use(vec![name, method], outline);
        let users =
            tokens.words().filter(|(_, word)| signs.contains(word)).map(|(at, _)| module_of(at));
        let named = outline
            .ids()
            .filter(|&id| outline.name(id) == name)
            .map(|id| module_of(outline[id].keyword))
            .collect_vec();
        for user in users.unique().filter(|user| !named.contains(user)) {
            if let Some(first) = outline.ids().find(|&id| outline[id].parent == user) {
                edits.insert(
                    tokens.bytes(outline[first].tokens.start).start,
                    &format!("use std::{module}::{name};\n"),
                );
            }
        }
    }
}

/// Adds each macro that expands to one of `words`, since its names are looked up where it is called.
fn with_macros_that_use<'a>(mut words: Vec<&'a str>, outline: &'a Outline) -> Vec<&'a str> {
    loop {
        let uses_one = |id: ItemId| {
            let mut inside = outline[id].tokens.clone().map(|at| outline.tokens.text(at));
            !words.contains(&outline.name(id)) && inside.any(|word| words.contains(&word))
        };
        match outline.of_kind(Kind::MacroRules).find(|&id| uses_one(id)) {
            Some(id) => words.push(outline.name(id)),
            None => return words,
        }
    }
}
