//! Whether two programs are the same code.
//!
//! Symbols are compared in pairs, starting with the two `main`s. If two definitions are equal, the
//! symbols that they mention are paired in order, and compared next:
//!
//! ```text
//! Cargo's build:  main calls mylib::gcd        and then _print
//! the bundle:     main calls main::mylib::gcd  and then _print
//! ```
//!
//! A symbol may be in several pairs, since a generic function has a copy in each crate that uses
//! it. [`Programs::compare`] has the kinds of equality.

use super::body::{Body, lengths_of_matching_type_names};
use super::control_flow::ControlFlowGraph;
use super::drops::Drops;
use crate::ir::{CodeNames, Effect, Lines, Position, Symbol, Words};
use itertools::Itertools;
use std::collections::{HashMap, HashSet, VecDeque};

pub struct Programs<'a, 'p> {
    pub cargos: Drops<'a, 'p>,
    pub bundle: Drops<'a, 'p>,
    /// The bundle's debug information.
    pub lines: &'p Lines<'a>,
    pub are_of_one_edition: bool,
}

/// Where two programs first differ.
#[derive(Clone, Default)]
pub struct Mismatch<'a> {
    /// Its demangled name in Cargo's build.
    pub function: &'a str,
    /// In the bundle.
    pub position: Option<Position>,
    pub is_in_a_drop: bool,
    /// If one side drops temporaries there, where in the bundle those are made.
    pub temporaries: Vec<Position>,
}

/// Two symbols that have to be the same.
struct Pair<'a> {
    cargos: Symbol<'a>,
    bundles: Symbol<'a>,
    /// What to report if they differ: the nearest caller whose source is in the bundle.
    blame: Mismatch<'a>,
}

impl<'a> Pair<'a> {
    /// Pairs two lists in order. `None` if their lengths differ.
    fn zip(&self, cargos: Vec<Symbol<'a>>, bundles: Vec<Symbol<'a>>) -> Option<Vec<Pair<'a>>> {
        if cargos.len() != bundles.len() {
            return None;
        }
        let pair = |(cargos, bundles)| Pair { cargos, bundles, blame: self.blame.clone() };
        Some(cargos.into_iter().zip(bundles).map(pair).collect())
    }
}

/// The definitions of a pair's two symbols.
struct Bodies<'a> {
    cargos: Body<'a>,
    bundles: Body<'a>,
}

/// If two symbols are equal, the pairs of symbols that they mention, which have to be equal too.
type Compared<'a> = Result<Vec<Pair<'a>>, Mismatch<'a>>;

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
            // Two mutable statics must not become one, even if their initial values are equal.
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

    /// Chooses the kind of equality that a pair has to meet. Each kind is an `equal_` function.
    fn compare(&self, pair: Pair<'a>) -> Compared<'a> {
        let Pair { cargos, bundles, .. } = pair;
        if cargos.definition.is_none() || bundles.definition.is_none() {
            return equal_by_name(pair);
        }
        let code = self.cargos.code;
        let bodies = Bodies {
            cargos: Body::of(self.cargos.program, code, cargos),
            bundles: Body::of(self.bundle.program, code, bundles),
        };
        if let Some(mentioned) = self.equal_word_for_word(&pair, &bodies) {
            return Ok(mentioned);
        }

        // The bodies differ. The looser kinds below allow for what an edition may change.
        let are_drops =
            self.cargos.effect(cargos).is_some() && self.bundle.effect(bundles).is_some();
        if are_drops && !self.are_of_one_edition {
            self.equal_in_observable_drops(pair)
        } else if !cargos.has_same_short_name(&bundles) {
            Err(pair.blame)
        } else if self.are_of_one_edition && !has_an_unformatted_panic(&bodies.cargos, code) {
            Err(self.locate_mismatch(&pair))
        } else if self.has_source_in_the_bundle(&pair) {
            self.equal_in_control_flow(&pair)
        } else if cargos.demangled_name.is_some() || cargos.is_vtable() {
            self.equal_in_calls(pair, bodies)
        } else {
            Err(pair.blame)
        }
    }

    /// The same instructions. Code from outside the bundle, such as std's, may have the values of
    /// `type_name` and `TypeId` inlined, and those may differ. `None` if the bodies are not equal.
    fn equal_word_for_word(&self, pair: &Pair<'a>, bodies: &Bodies<'a>) -> Option<Vec<Pair<'a>>> {
        let is_external = !self.has_source_in_the_bundle(pair);
        let is_equal = bodies.cargos.words == bodies.bundles.words
            || is_external && bodies.cargos.is_equal_but_for_type_names(&bodies.bundles);
        if !is_equal {
            return None;
        }
        let may_name_types = is_external && pair.cargos.demangled_name.is_some();
        let mut pairs = Vec::new();
        for (&(cargos, _), &(bundles, line)) in
            bodies.cargos.mentions.iter().zip(&bodies.bundles.mentions)
        {
            if !may_name_types || lengths_of_matching_type_names(cargos, bundles).is_none() {
                pairs.push(Pair { cargos, bundles, blame: self.blame_at(pair, line) });
            }
        }
        Some(pairs)
    }

    /// For drop glue: the same observable `Drop`s in the same order, whatever types hold them.
    fn equal_in_observable_drops(&self, pair: Pair<'a>) -> Compared<'a> {
        let cargos = self.cargos.observable_drops(pair.cargos);
        let bundles = self.bundle.observable_drops(pair.bundles);
        pair.zip(cargos, bundles).ok_or(Mismatch { is_in_a_drop: true, ..pair.blame })
    }

    /// For a vtable, or a generic function from outside the bundle: the same callees. Its source is
    /// the same on both sides, so an edition can only change the size of a closure in it.
    fn equal_in_calls(&self, pair: Pair<'a>, bodies: Bodies<'a>) -> Compared<'a> {
        let cargos = calls_in(bodies.cargos, &self.cargos);
        let bundles = calls_in(bodies.bundles, &self.bundle);
        pair.zip(cargos, bundles).ok_or(pair.blame)
    }

    /// For a function in the bundle: the same [`ControlFlowGraph`].
    fn equal_in_control_flow(&self, pair: &Pair<'a>) -> Compared<'a> {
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

    /// For bodies that are known to differ: the line at which their graphs do, or else the function.
    fn locate_mismatch(&self, pair: &Pair<'a>) -> Mismatch<'a> {
        let mut mismatch = self.blame_at(pair, pair.bundles.definition.unwrap_or_default());
        if self.has_source_in_the_bundle(pair)
            && let Err(in_the_graphs) = self.equal_in_control_flow(pair)
        {
            mismatch.position = in_the_graphs.position.or(mismatch.position);
        }
        mismatch
    }

    /// True for a function of the solution or of an inlined library, and false for one of std's.
    fn has_source_in_the_bundle(&self, pair: &Pair<'a>) -> bool {
        pair.bundles.definition.is_some_and(|text| self.lines.position(text).is_some())
    }

    /// Blames a `line` of IR in the pair's function. If its source is not in the bundle, the caller
    /// keeps the blame.
    fn blame_at(&self, pair: &Pair<'a>, line: &str) -> Mismatch<'a> {
        match (pair.cargos.demangled_name, self.lines.position(line)) {
            (Some(function), position) if position.is_some() || pair.blame.position.is_none() => {
                Mismatch { function, position, ..Mismatch::default() }
            }
            _ => pair.blame.clone(),
        }
    }
}

/// For a function that one side or both only declare, such as one that is compiled into std.
fn equal_by_name(pair: Pair) -> Compared {
    let Pair { cargos, bundles, .. } = pair;
    // One side may reuse a generic function's instance from a crate that Cargo has built. That has
    // legacy mangling (`_ZN`), which leaves out type arguments, so only the last names can match.
    let is_reused = |symbol: Symbol| symbol.definition.is_none() && symbol.name.contains("_ZN");
    let is_reused_by_one =
        is_reused(cargos) != is_reused(bundles) && cargos.last_name() == bundles.last_name();
    let is_same_function = cargos.demangled_name.is_some()
        && (cargos.demangled_name == bundles.demangled_name || is_reused_by_one);
    if cargos.name == bundles.name || is_same_function { Ok(Vec::new()) } else { Err(pair.blame) }
}

/// The functions that a body may call, but for those that only free memory.
fn calls_in<'a>(body: Body<'a>, drops: &Drops<'a, '_>) -> Vec<Symbol<'a>> {
    let mut calls = body.mentions.into_iter().map(|(symbol, _)| symbol).collect_vec();
    calls.retain(|&symbol| symbol.demangled_name.is_some() || symbol.is_vtable());
    calls.retain(|&symbol| drops.effect(symbol) != Some(Effect::FreesMemory));
    calls.into_iter().unique_by(|symbol| symbol.name).collect()
}

/// The one case in which equal code differs under one edition. For a crate of edition 2021 that is
/// built as 2018:
///
/// ```text
/// panic!("{n}")           // the reference: plain text
/// panic!("{n}", n = n)    // the bundle: formatted, as the author meant
/// ```
fn has_an_unformatted_panic(body: &Body, code: &CodeNames) -> bool {
    body.mentions.iter().any(|&(symbol, _)| code.is_an_unformatted_panic(symbol))
}

fn is_mutable_static(symbol: Symbol) -> bool {
    symbol.definition.is_some_and(|text| text.starts_with('@') && Words(text).contains(&"global"))
}

#[cfg(test)]
mod tests;
