//! Under edition 2024, a returned `impl Trait` captures every lifetime in scope. Under an older
//! one, its bounds have to name each. With several, `+ 'a + 'b` would promise to outlive both, so
//! an empty trait that every type implements names them instead:
//!
//! ```text
//! fn odd(values: &[u8]) -> impl Iterator<Item = u8> + '_
//! fn sums<'l1, 'l2>(a: &'l1 [u8], b: &'l2 [u8]) -> impl Iterator + BorrowsFrom<'l1> + BorrowsFrom<'l2>
//! ```

use crate::patches::Patches;
use crate::sources::Sources;
use crate::syntax::code::{Edits, Origin};
use crate::syntax::outline::{ItemId, Kind, Outline};
use crate::syntax::tokens::{At, Tokens};
use anyhow::Result;
use itertools::Itertools;
use judge_kit::version::Version;
use std::collections::HashMap;
use std::ops::Range;

const TRAIT: &str = "BorrowsFrom";
const ANONYMOUS: &str = "'_";
/// Before this release, one lifetime in an `impl Trait` has to be outlived by all the others.
const FIRST_WITH_UNRELATED_LIFETIMES: Version = Version::new(54);

/// A lifetime that a path leaves out: its place, and the text that rustc suggests, as in
/// `Chars<'_>`.
pub type HiddenLifetime = (Origin, String);

/// Adds the lifetimes to each function that has one of these `errors` in its body, and returns
/// their places.
pub fn declare(
    errors: &[Origin],
    hidden: &[HiddenLifetime],
    rustc: Version,
    sources: Sources,
    patches: &mut Patches,
) -> Result<Vec<Origin>> {
    let mut places = Vec::new();
    for file in errors.iter().map(|error| error.file).unique() {
        let outline = &Outline::of(Tokens::of(&sources.files.get(file).text)?);
        let mut functions = Vec::new();
        for error in errors.iter().filter(|error| error.file == file) {
            let owner = outline.owner(outline.tokens.at_byte(error.offset));
            let mut around = owner.into_iter().flat_map(|id| outline.ancestors(id));
            functions.extend(around.find(|&id| outline[id].kind == Kind::Function));
        }
        let hidden = hidden.iter().filter(|(origin, _)| origin.file == file).unique();
        let mut editor = Editor {
            outline,
            hidden: hidden.map(|(origin, text)| (origin.offset, text.clone())).collect(),
            edits: patches.of(file),
            needs_a_shortest_lifetime: rustc.minor < FIRST_WITH_UNRELATED_LIFETIMES.minor,
            names_made: 0,
            impl_lifetimes: HashMap::new(),
            modules_with_the_trait: Vec::new(),
        };
        for function in functions.into_iter().unique() {
            places.extend(editor.declare(function).map(|offset| Origin { file, offset }));
        }
    }
    Ok(places)
}

/// An elided lifetime: the bytes to replace, and a text that spells it out. `&` has `&'_ `.
type Elided = (Range<usize>, String);

struct Editor<'a> {
    outline: &'a Outline,
    /// Each [`HiddenLifetime`] in this file, by its byte offset.
    hidden: Vec<(usize, String)>,
    edits: &'a mut Edits,
    needs_a_shortest_lifetime: bool,
    names_made: usize,
    /// The lifetimes of each `impl` block, once they have been given names.
    impl_lifetimes: HashMap<ItemId, Vec<String>>,
    modules_with_the_trait: Vec<Option<ItemId>>,
}

impl Editor<'_> {
    /// Adds bounds to the function's `impl Trait`, and returns the byte offset of that. `None` if
    /// it has none, or needs no more bounds.
    fn declare(&mut self, function: ItemId) -> Option<usize> {
        let (item, tokens) = (&self.outline[function], &self.outline.tokens);
        let name = item.name?;
        let open = after_generics(tokens, name);
        let result = tokens.skip(open)..item.body?;
        let first = result.clone().find(|&at| tokens.text(at) == "impl")?;
        if result.clone().any(|at| tokens.text(at) == TRAIT || tokens.starts(at, &["+", ANONYMOUS]))
        {
            return None;
        }

        let mut lifetimes = self.lifetimes_of_parameters(name, open);
        if let Some(block) = item.parent.filter(|&id| self.outline[id].kind == Kind::Impl) {
            lifetimes.extend(self.lifetimes_of_impl(block));
        }
        if lifetimes.is_empty() {
            return None;
        }
        let is_generic = open > name + 1 || tokens.inside(open).any(|at| tokens.text(at) == "impl");
        let bounds = if lifetimes == [ANONYMOUS] && !is_generic {
            format!(" + {ANONYMOUS}")
        } else {
            self.define_trait_beside(function);
            lifetimes.iter().map(|lifetime| format!(" + {TRAIT}<{lifetime}>")).collect()
        };
        for at in result.filter(|&at| tokens.text(at) == "impl") {
            let end = end_of_type(tokens, at, &[",", "{", "where"]);
            self.edits.insert(tokens.span(at..end).end, &bounds);
        }
        Some(tokens.bytes(first).start)
    }

    /// The lifetimes of a function's parameters. In its return type, `'_` means that of `&self`, or
    /// the only one there is. Any other elided lifetime is given a name.
    fn lifetimes_of_parameters(&mut self, name: At, open: At) -> Vec<String> {
        let tokens = &self.outline.tokens;
        let mut lifetimes = named_lifetimes(tokens, name);
        let mut elided = Vec::new();
        let mut borrowed_self = None;
        // The `&` of each parameter that is a reference.
        let mut references = Vec::new();
        for parameter in tokens.arguments(open) {
            match tokens.outer(parameter.clone()).find(|&at| tokens.text(at) == ":") {
                Some(colon) => {
                    let in_its_type = self.elided_in(colon + 1..parameter.end);
                    if tokens.text(colon + 1) == "&" && !is_a_lifetime(tokens, colon + 2) {
                        references.extend(in_its_type.first().cloned());
                    }
                    elided.extend(in_its_type);
                }
                None => borrowed_self = self.elided_in(parameter).pop(),
            }
        }
        let count: usize = elided.iter().map(|(_, text)| text.matches(ANONYMOUS).count()).sum();
        if borrowed_self.is_none() && lifetimes.is_empty() && count == 1 {
            let (bytes, text) = elided.remove(0);
            if bytes.is_empty() {
                self.edits.replace(bytes, &text);
            }
            return vec![ANONYMOUS.into()];
        }
        references.extend(borrowed_self.clone());
        if self.needs_a_shortest_lifetime
            && !references.is_empty()
            && references.len() + lifetimes.len() > 1
        {
            if borrowed_self.is_some() {
                // `&self` gets a name, and rustc warns if the return type still elides it.
                let result = tokens.skip(open);
                references
                    .extend(self.elided_in(result..end_of_type(tokens, result, &["{", "where"])));
            }
            return [self.name_with_a_shortest_lifetime(&references, elided, name), lifetimes]
                .concat();
        }
        lifetimes.extend(self.name_all(elided, name));
        if borrowed_self.is_some() {
            lifetimes.push(ANONYMOUS.into());
        }
        lifetimes
    }

    /// Gives all the `references` one lifetime, and makes the declared ones outlive it:
    ///
    /// ```text
    /// fn f<'a>(x: &u8, y: &u8, z: &'a u8)
    /// fn f<'l1, 'a: 'l1>(x: &'l1 u8, y: &'l1 u8, z: &'a u8)
    /// ```
    fn name_with_a_shortest_lifetime(
        &mut self,
        references: &[Elided],
        mut elided: Vec<Elided>,
        function: At,
    ) -> Vec<String> {
        let tokens = &self.outline.tokens;
        elided.retain(|it| !references.contains(it));
        elided.insert(0, references[0].clone());
        let names = self.name_all(elided, function);
        for (bytes, text) in &references[1..] {
            self.edits.replace(bytes.clone(), &text.replace(ANONYMOUS, &names[0]));
        }
        for at in declared_lifetimes(tokens, function) {
            if tokens.text(at + 1) != ":" {
                self.edits.insert(tokens.bytes(at).end, &format!(": {}", names[0]));
            }
        }
        names
    }

    fn lifetimes_of_impl(&mut self, block: ItemId) -> Vec<String> {
        if !self.impl_lifetimes.contains_key(&block) {
            let (item, tokens) = (&self.outline[block], &self.outline.tokens);
            let start = after_generics(tokens, item.keyword);
            let elided = self.elided_in(start..end_of_type(tokens, start, &["{", "where"]));
            let mut lifetimes = named_lifetimes(tokens, item.keyword);
            lifetimes.extend(self.name_all(elided, item.keyword));
            self.impl_lifetimes.insert(block, lifetimes);
        }
        self.impl_lifetimes[&block].clone()
    }

    /// The elided lifetimes in a type.
    fn elided_in(&self, words: Range<At>) -> Vec<Elided> {
        let (tokens, mut found) = (&self.outline.tokens, Vec::new());
        // The lifetimes in `Fn(&u8) -> &u8` belong to the closure, and not to the function.
        let is_a_closure = |&at: &At| ["Fn", "FnMut", "FnOnce", "fn"].contains(&tokens.text(at));
        let end = words.clone().find(is_a_closure).unwrap_or(words.end);
        for at in words.start..end {
            if tokens.text(at) == ANONYMOUS {
                found.push((tokens.bytes(at), ANONYMOUS.into()));
            } else if tokens.text(at) == "&" && !is_a_lifetime(tokens, at + 1) {
                found.push((tokens.bytes(at), format!("&{ANONYMOUS} ")));
            }
            let hidden = self.hidden.iter().filter(|(offset, _)| *offset == tokens.bytes(at).end);
            found.extend(hidden.map(|(offset, text)| (*offset..*offset, text.clone())));
        }
        found
    }

    /// Names each lifetime, and declares it after `owner`, which is a function's name or an `impl`.
    fn name_all(&mut self, elided: Vec<Elided>, owner: At) -> Vec<String> {
        let (tokens, mut names) = (&self.outline.tokens, Vec::new());
        for (bytes, mut text) in elided {
            while text.contains(ANONYMOUS) {
                self.names_made += 1;
                let name = format!("'l{}", self.names_made);
                text = text.replacen(ANONYMOUS, &name, 1);
                names.push(name);
            }
            self.edits.replace(bytes, &text);
        }
        if names.is_empty() {
            return names;
        } else if tokens.text(owner + 1) == "<" {
            self.edits.insert(tokens.bytes(owner + 1).end, &format!("{}, ", names.join(", ")));
        } else {
            self.edits.insert(tokens.bytes(owner).end, &format!("<{}>", names.join(", ")));
        }
        names
    }

    /// Defines the trait, once in each module. It goes on an existing line, so no `line!` changes.
    fn define_trait_beside(&mut self, function: ItemId) {
        let outline = self.outline;
        let is_in_a_module =
            |&id: &ItemId| outline.parent_kind(id).is_none_or(|it| it == Kind::Module);
        let outermost = outline.ancestors(function).find(is_in_a_module).unwrap_or(function);
        let module = outline[outermost].parent;
        let is_there =
            outline.ids().any(|id| outline[id].parent == module && outline.name(id) == TRAIT);
        if !is_there && !self.modules_with_the_trait.contains(&module) {
            self.modules_with_the_trait.push(module);
            let text =
                format!(" pub trait {TRAIT}<'a> {{}} impl<T: ?Sized> {TRAIT}<'_> for T {{}}");
            self.edits.insert(outline.tokens.span(outline[outermost].tokens.clone()).end, &text);
        }
    }
}

fn is_a_lifetime(tokens: &Tokens, at: At) -> bool {
    tokens.text(at).starts_with('\'')
}

/// The token after the word `owner` and any `<...>` that follows it.
fn after_generics(tokens: &Tokens, owner: At) -> At {
    if tokens.text(owner + 1) == "<" { end_of_type(tokens, owner + 2, &[]) + 1 } else { owner + 1 }
}

fn named_lifetimes(tokens: &Tokens, owner: At) -> Vec<String> {
    declared_lifetimes(tokens, owner).into_iter().map(|at| tokens.text(at).into()).collect()
}

/// The lifetimes that are declared in the `<...>` after the word `owner`.
fn declared_lifetimes(tokens: &Tokens, owner: At) -> Vec<At> {
    let (mut lifetimes, mut at) = (Vec::new(), owner + 2);
    while at < after_generics(tokens, owner) && is_a_lifetime(tokens, at) {
        lifetimes.push(at);
        at = end_of_type(tokens, at, &[","]) + 1;
    }
    lifetimes
}

/// The token after the type at `start`: an unmatched `>`, or one of `ends` outside any `<...>`.
fn end_of_type(tokens: &Tokens, start: At, ends: &[&str]) -> At {
    let mut depth = 0;
    for at in tokens.outer(start..tokens.group_end(start)) {
        match tokens.text(at) {
            word if depth == 0 && (word == ">" || ends.contains(&word)) => return at,
            "<" => depth += 1,
            ">" => depth -= 1,
            _ => {}
        }
    }
    tokens.group_end(start)
}
