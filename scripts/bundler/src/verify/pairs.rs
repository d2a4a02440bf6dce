//! Whether two programs are the same code.
//!
//! They are compared in pairs, from the two `main`s on: two definitions are equal word for word,
//! and the symbols that they mention pair up in order. A symbol may be in several pairs, since a
//! generic function has a copy in each crate that uses it.
//!
//! Between editions, two functions that are not equal may still have the same [`ControlFlowGraph`].

use super::body::{Body, lengths_of_matching_type_names};
use super::control_flow::ControlFlowGraph;
use super::drops::Drops;
use crate::ir::{CodeNames, Effect, Lines, Position, Symbol, Words};
use itertools::Itertools;
use std::collections::{HashMap, HashSet, VecDeque};

pub struct Programs<'a, 'p> {
    pub cargos: Drops<'a, 'p>,
    pub bundle: Drops<'a, 'p>,
    /// The bundle's.
    pub lines: &'p Lines<'a>,
    pub are_of_one_edition: bool,
}

/// Where two programs first differ.
#[derive(Clone, Default)]
pub struct Mismatch<'a> {
    /// Its path in Cargo's build.
    pub function: &'a str,
    /// In the bundle, as are the next.
    pub position: Option<Position>,
    pub is_in_a_drop: bool,
    /// Where the temporary values are made that one side drops there.
    pub temporaries: Vec<Position>,
}

/// Two symbols that have to be the same.
struct Pair<'a> {
    cargos: Symbol<'a>,
    bundles: Symbol<'a>,
    /// The last of the user's code on the way to them.
    blame: Mismatch<'a>,
}

impl<'a> Pair<'a> {
    /// What each side leads to, paired in order. `None` if one has more.
    fn zip(&self, (cargos, bundles): (Vec<Symbol<'a>>, Vec<Symbol<'a>>)) -> Option<Vec<Pair<'a>>> {
        if cargos.len() != bundles.len() {
            return None;
        }
        let pair = |(cargos, bundles)| Pair { cargos, bundles, blame: self.blame.clone() };
        Some(cargos.into_iter().zip(bundles).map(pair).collect())
    }
}

impl<'a> Programs<'a, '_> {
    pub fn first_mismatch(&self) -> Option<Mismatch<'a>> {
        let mut pairs = VecDeque::new();
        for roots in
            self.cargos.program.roots().into_iter().zip_longest(self.bundle.program.roots())
        {
            match roots.both() {
                Some((cargos, bundles)) if cargos.name == bundles.name => {
                    let blame = Mismatch { function: "main", ..Mismatch::default() };
                    pairs.push_back(Pair { cargos, bundles, blame });
                }
                _ => {
                    return Some(Mismatch {
                        function: roots.into_left().name,
                        ..Mismatch::default()
                    });
                }
            }
        }
        let (mut seen, mut statics) = (HashSet::new(), HashMap::new());
        while let Some(pair) = pairs.pop_front() {
            let Pair { cargos, bundles, .. } = pair;
            if self.cargos.code.is_type_name_or_id(cargos)
                || !seen.insert((cargos.module, cargos.name, bundles.name))
            {
                continue;
            }
            // Two statics must not become one, however alike they start.
            if is_mutable_static(cargos)
                && *statics.entry(bundles.name).or_insert(cargos.name) != cargos.name
            {
                return Some(pair.blame);
            }
            match self.compare(pair) {
                Ok(mentioned) => pairs.extend(mentioned),
                Err(mismatch) => return Some(mismatch),
            }
        }
        None
    }

    /// If they are the same, gives the pairs that they mention.
    fn compare(&self, pair: Pair<'a>) -> Result<Vec<Pair<'a>>, Mismatch<'a>> {
        let Pair { cargos, bundles, .. } = pair;
        let (Some(_), Some(definition)) = (cargos.definition, bundles.definition) else {
            return if is_same_external_function(cargos, bundles) {
                Ok(Vec::new())
            } else {
                Err(pair.blame)
            };
        };
        let code = self.cargos.code;
        let ours = Body::of(self.cargos.program, code, cargos);
        let theirs = Body::of(self.bundle.program, code, bundles);
        let is_the_users = self.lines.position(definition).is_some();
        if ours.words == theirs.words || !is_the_users && ours.is_equal_but_for_type_names(&theirs)
        {
            let may_name_types = !is_the_users && cargos.demangled_name.is_some();
            let mut pairs = Vec::new();
            for ((cargos, _), (bundles, line)) in ours.mentions.into_iter().zip(theirs.mentions) {
                if !may_name_types || lengths_of_matching_type_names(cargos, bundles).is_none() {
                    pairs.push(Pair { cargos, bundles, blame: self.blame_at(&pair, line) });
                }
            }
            return Ok(pairs);
        }

        let are_drops =
            self.cargos.effect(cargos).is_some() && self.bundle.effect(bundles).is_some();
        if are_drops && !self.are_of_one_edition {
            let parts =
                (self.cargos.observable_drops(cargos), self.bundle.observable_drops(bundles));
            pair.zip(parts).ok_or(Mismatch { is_in_a_drop: true, ..pair.blame })
        } else if !cargos.has_same_short_name(&bundles) {
            Err(pair.blame)
        } else if self.are_of_one_edition && !has_an_unformatted_panic(&ours, code) {
            // Their flows may still show the line.
            let flows = if is_the_users { self.compare_flows(&pair).err() } else { None };
            let position = flows.and_then(|mismatch| mismatch.position);
            let whole = self.blame_at(&pair, definition);
            Err(Mismatch { position: position.or(whole.position), ..whole })
        } else if is_the_users {
            self.compare_flows(&pair)
        } else if cargos.demangled_name.is_some() || cargos.is_vtable() {
            // This is not the bundle's code but std's, say, which only a closure's size can change.
            let calls = (calls_in(ours, &self.cargos), calls_in(theirs, &self.bundle));
            pair.zip(calls).ok_or(pair.blame)
        } else {
            Err(pair.blame)
        }
    }

    fn compare_flows(&self, pair: &Pair<'a>) -> Result<Vec<Pair<'a>>, Mismatch<'a>> {
        let (cargos, bundles) = (
            ControlFlowGraph::of(&self.cargos, pair.cargos),
            ControlFlowGraph::of(&self.bundle, pair.bundles),
        );
        let matches = cargos.matches(&bundles).map_err(|(ours, theirs)| {
            let made = bundles.temporaries(theirs, &cargos, ours);
            Mismatch {
                is_in_a_drop: cargos.is_dropping(ours) || bundles.is_dropping(theirs),
                temporaries: made.iter().filter_map(|line| self.lines.position(line)).collect(),
                ..self.blame_at(pair, bundles.nodes[theirs].line)
            }
        })?;
        let mut pairs = Vec::new();
        for (ours, theirs) in matches {
            let (ours, theirs) = (&cargos.nodes[ours], &bundles.nodes[theirs]);
            for (&cargos, &bundles) in ours.mentions.iter().zip(&theirs.mentions) {
                pairs.push(Pair { cargos, bundles, blame: self.blame_at(pair, theirs.line) });
            }
        }
        Ok(pairs)
    }

    /// A line of the pair's function in the bundle, if that is the user's. Otherwise, what led to it.
    fn blame_at(&self, pair: &Pair<'a>, line: &str) -> Mismatch<'a> {
        match (pair.cargos.demangled_name, self.lines.position(line)) {
            (Some(function), position) if position.is_some() || pair.blame.position.is_none() => {
                Mismatch { function, position, ..Mismatch::default() }
            }
            _ => pair.blame.clone(),
        }
    }
}

/// For two symbols of which one at least has no text here.
fn is_same_external_function(one: Symbol, other: Symbol) -> bool {
    // A crate that Cargo has built may lend its copy of a generic function to one side only, under
    // an older kind of name that has no type arguments.
    let is_shared_generic =
        |symbol: Symbol| symbol.definition.is_none() && symbol.name.contains("_ZN");
    let is_shared_on_one_side =
        is_shared_generic(one) != is_shared_generic(other) && one.last_name() == other.last_name();
    one.name == other.name
        || one.demangled_name.is_some()
            && (one.demangled_name == other.demangled_name || is_shared_on_one_side)
}

/// The functions that a body may call, but for those that only free memory.
fn calls_in<'a>(body: Body<'a>, drops: &Drops<'a, '_>) -> Vec<Symbol<'a>> {
    let mut calls = body.mentions.into_iter().map(|(symbol, _)| symbol).collect_vec();
    calls.retain(|&symbol| symbol.demangled_name.is_some() || symbol.is_vtable());
    calls.retain(|&symbol| drops.effect(symbol) != Some(Effect::FreesMemory));
    calls.into_iter().unique_by(|symbol| symbol.name).collect()
}

/// Before edition 2021, `panic!("{n}")` is no format string. A bundle makes it one again, which the
/// user's file is not when it is built under that edition.
fn has_an_unformatted_panic(body: &Body, code: &CodeNames) -> bool {
    body.mentions.iter().any(|&(symbol, _)| code.is_an_unformatted_panic(symbol))
}

fn is_mutable_static(symbol: Symbol) -> bool {
    symbol.definition.is_some_and(|text| text.starts_with('@') && Words(text).contains(&"global"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ir::Program;
    use pretty_assertions::assert_eq;

    const LIBRARY: &str = r#"%"Pair<{closure@lib.rs:3:5}>" = type { i32, i32 }
@name = private constant [7 x i8] c"lib.rs\00"
@here = private constant <{ ptr, [16 x i8] }> <{ ptr @name, [16 x i8] c"line 3" }>
@text = private constant [4 x i8] c"a; b"
@claim = private constant [19 x i8] c"assertion failed: x"
@_ZN1A = global i32 0
@_ZN1B = global i32 0
; lib::work
; Function Attrs: nounwind
define void @_ZN4work17h01E() #3 {
  %pair = alloca %"Pair<{closure@lib.rs:3:5}>" ; a remark
  call void @write(ptr @text, ptr @here, ptr @_ZN1A, ptr @_ZN1B), !noundef !4
  call void @write(ptr @claim, i64 19)
}
define internal void @_ZN6unused17h02E() {
  ret void
}
declare void @write()
declare void @read()
"#;
    const MAIN: &str = "define i32 @main() {\n  call void @_ZN4work17h01E()\n}\n";

    /// Between two crates, and the two in one module with a change.
    fn difference(old: &str, new: &str) -> Option<String> {
        assert!(LIBRARY.contains(old));
        let apart = [format!("{MAIN}declare void @_ZN4work17h01E()\n"), LIBRARY.into()];
        let joined = [format!("{LIBRARY}{MAIN}").replace(old, new)];
        let (cargos, bundle) = (Program::parse(&apart), Program::parse(&joined));
        let code = &CodeNames::of_rust_1_95();
        let programs = Programs {
            cargos: Drops::of(&cargos, code, None, false),
            bundle: Drops::of(&bundle, code, None, false),
            lines: &Lines::of(""),
            are_of_one_edition: true,
        };
        programs.first_mismatch().map(|mismatch| mismatch.function.into())
    }

    #[test]
    fn names_places_and_unreached_code_do_not_count() {
        for (old, new) in [
            ("h01E", "h99E"),
            ("define void", "define internal void"),
            ("3:5", "9:1"),
            ("line 3", "line 9"),
            ("failed: x", "failed: lib::x"),
            ("i64 19", "i64 24"),
            ("#3", "#7"),
            ("!4", "!8"),
            ("remark", "note"),
            ("ret void", "unreachable"),
        ] {
            assert_eq!(difference(old, new), None, "{old}");
        }
    }

    #[test]
    fn a_constant_a_layout_a_callee_a_static_and_an_export_do() {
        for (old, new) in [
            ("a; b", "a; c"),
            ("i32, i32", "i32, i64"),
            ("call void @write", "call void @read"),
            ("ptr @_ZN1B", "ptr @_ZN1A"),
        ] {
            assert_eq!(difference(old, new).as_deref(), Some("lib::work"), "{old}");
        }
        let allocator = "void @_RNvCs_7___rustc12___rust_alloc";
        assert!(difference("internal void @_ZN6unused17h02E", allocator).is_some());
    }
}
