//! A function's control-flow graph, for comparing it between editions.
//!
//! Each node is one instruction: a call, a branch, some arithmetic, or a use of a constant or a
//! static. Instructions that only move values are left out, since a closure captures whole
//! variables before edition 2021, and single fields from then on. So the graph does not know which
//! variable is used: `f(a)` and `f(b)` have the same one.

use super::drops::Drops;
use super::instructions::{Instruction, Instructions};
use crate::ir::{self, Effect, Symbol, Words};
use itertools::Itertools;
use std::collections::{HashMap, HashSet, VecDeque};

const MOVES: [&str; 11] = [
    "alloca",
    "bitcast",
    "extractvalue",
    "freeze",
    "getelementptr",
    "insertvalue",
    "inttoptr",
    "load",
    "ptrtoint",
    "trunc",
    "zext",
];
const MOVING_CALLS: [&str; 3] = ["@llvm.memcpy", "@llvm.memmove", "@llvm.lifetime"];

/// How many of the instructions that name a temporary are searched for its source line. The first
/// may lie in a macro or an inner block, and not in the expression that has to be rewritten.
const FIRST_USES: usize = 4;

pub struct ControlFlowGraph<'a> {
    definition: &'a str,
    /// The first is the entry.
    pub nodes: Vec<Node<'a>>,
    /// The successors of each node.
    next: Vec<Vec<usize>>,
}

pub struct Node<'a> {
    pub line: &'a str,
    pub mentions: Vec<Symbol<'a>>,
    opcode: &'a str,
    /// Its types and constants.
    words: Vec<&'a str>,
    drop: Option<Dropped<'a>>,
}

#[derive(Clone, Copy)]
struct Dropped<'a> {
    effect: Effect,
    /// The drop glue, which is the function that rustc generates to drop a type.
    glue: Symbol<'a>,
    variable: &'a str,
}

impl Dropped<'_> {
    fn temporary(&self) -> Option<usize> {
        ir::temporary(self.variable)
    }
}

/// The index of a node in each of two graphs.
pub type NodePair = (usize, usize);

impl<'a> ControlFlowGraph<'a> {
    pub fn of(drops: &Drops<'a, '_>, function: Symbol<'a>) -> ControlFlowGraph<'a> {
        let instructions = Instructions::of(drops, function);
        let node = |instruction: &Instruction<'a>| Node::of(drops, function.module, instruction);
        let first_from = |at| instructions.first_from(at, |it| node(it).is_significant(it));

        let (mut order, mut numbers) = (vec![first_from(0)], HashMap::from([(first_from(0), 0)]));
        let (mut nodes, mut next) = (Vec::new(), Vec::new());
        while let Some(&at) = order.get(nodes.len()) {
            let mut successors = Vec::new();
            for successor in instructions.next(at).iter().map(|&successor| first_from(successor)) {
                successors.push(*numbers.entry(successor).or_insert_with(|| {
                    order.push(successor);
                    order.len() - 1
                }));
            }
            nodes.push(node(&instructions.0[at]));
            next.push(successors);
        }
        let mut graph =
            ControlFlowGraph { definition: function.definition.unwrap_or_default(), nodes, next };
        graph.delay_releases(drops);
        graph
    }

    /// Moves each release of a borrow or a lock as late in its basic block as it can go unobserved.
    /// Two functions that differ only in such an order then have the same graph.
    fn delay_releases(&mut self, drops: &Drops) {
        let predecessor_counts = self.next.iter().flatten().copied().chain([0]).counts();
        let mut has_moved = true;
        while std::mem::take(&mut has_moved) {
            for at in 0..self.nodes.len() {
                if let [next] = self.next[at][..]
                    && predecessor_counts[&next] == 1
                    && self.next[next].len() == 1
                    && self.nodes[at].is_a_release_that_can_follow(&self.nodes[next], drops)
                {
                    self.nodes.swap(at, next);
                    has_moved = true;
                }
            }
        }
    }

    /// Walks both graphs from their entries. It returns every pair of nodes if they match, and
    /// otherwise the first pair that does not.
    pub fn matches(&self, other: &ControlFlowGraph) -> Result<Vec<NodePair>, NodePair> {
        let (mut queue, mut seen, mut matches) =
            (VecDeque::from([(0, 0)]), HashSet::new(), Vec::new());
        while let Some((ours, theirs)) = queue.pop_front() {
            if !seen.insert((ours, theirs)) {
                continue;
            }
            let (our_next, their_next) = (&self.next[ours], &other.next[theirs]);
            if !self.nodes[ours].is_equivalent_to(&other.nodes[theirs])
                || our_next.len() != their_next.len()
            {
                return Err((ours, theirs));
            }
            matches.push((ours, theirs));
            queue.extend(our_next.iter().copied().zip(their_next.iter().copied()));
        }
        Ok(matches)
    }

    /// Tells whether a drop can come before any other call, from this node on.
    pub fn is_dropping(&self, node: usize) -> bool {
        !self.drops_from(node).is_empty()
    }

    /// The first instructions that name each temporary which this graph or `other` is about to
    /// drop. They show which expression made it.
    pub fn temporaries(
        &self,
        node: usize,
        other: &ControlFlowGraph,
        others_node: usize,
    ) -> Vec<&'a str> {
        let mut dropped = self.drops_from(node);
        for theirs in other.drops_from(others_node) {
            let Some(number) = theirs.temporary() else { continue };
            // rustc numbers temporaries almost alike on both sides, so take the nearest of this
            // type.
            let same_type = self.nodes.iter().filter_map(|node| node.drop).filter(|ours| {
                ours.temporary().is_some() && ours.glue.has_same_short_name(&theirs.glue)
            });
            dropped.extend(
                same_type.min_by_key(|ours| ours.temporary().map(|it| it.abs_diff(number))),
            );
        }
        let uses = |variable: &'a str| {
            let lines = self.definition.lines().filter(|line| line.contains("!dbg"));
            lines.filter(move |line| Words(line).contains(&variable)).take(FIRST_USES)
        };
        let temporaries = dropped.iter().filter(|dropped| dropped.temporary().is_some());
        temporaries.flat_map(|dropped| uses(dropped.variable)).collect()
    }

    /// The drops that may come before any other call.
    fn drops_from(&self, node: usize) -> Vec<Dropped<'a>> {
        let (mut queue, mut seen, mut drops) = (VecDeque::from([node]), HashSet::new(), Vec::new());
        while let Some(at) = queue.pop_front() {
            let node = &self.nodes[at];
            if seen.insert(at) && (node.drop.is_some() || node.opcode != "call") {
                drops.extend(node.drop);
                queue.extend(&self.next[at]);
            }
        }
        drops
    }
}

impl<'a> Node<'a> {
    fn of(drops: &Drops<'a, '_>, module: usize, instruction: &Instruction<'a>) -> Node<'a> {
        let Drops { program, code, .. } = *drops;
        let Instruction { line, opcode, .. } = *instruction;
        let symbols = instruction.words.iter().filter_map(|word| program.symbol(module, word));
        let mut mentions = symbols.collect_vec();
        let has_message = mentions.iter().any(|symbol| code.is_message(symbol));
        mentions
            .retain(|symbol| !code.is_message(symbol) && !code.is_panic_location(program, symbol));
        mentions.retain(|symbol| !is_a_moving_call(symbol));

        let mut words = instruction.words.clone();
        if has_message
            || MOVES.contains(&opcode)
            || instruction.callee.is_some_and(|it| is_a_moving_call(&it))
        {
            words.clear();
        } else if ["call", "store", "ret"].contains(&opcode) {
            words = constants(&words);
        } else {
            words.retain(|word| !word.starts_with(['%', '@']));
        }
        let mut drop = None;
        if let (Some(effect), Some(glue)) = (instruction.drop, instruction.callee) {
            let variable = instruction.operands().next().unwrap_or_default();
            // LLVM makes names unique with a number: `%guard1` is `%guard`. Any temporary, such as
            // `%_7`, becomes `%`.
            words = vec![variable.trim_end_matches(char::is_numeric).trim_end_matches('_')];
            mentions = drops.observable_drops(glue);
            drop = Some(Dropped { effect, glue, variable });
        }
        Node { line, mentions, opcode, words, drop }
    }

    /// Tells whether it does more than move a value.
    fn is_significant(&self, instruction: &Instruction) -> bool {
        let only_moves = MOVES.contains(&self.opcode)
            || self.opcode == "store"
            || instruction.callee.is_some_and(|callee| is_a_moving_call(&callee));
        !only_moves || !self.words.is_empty() || !self.mentions.is_empty()
    }

    fn is_equivalent_to(&self, other: &Node) -> bool {
        let drops_the_same = match (self.drop, other.drop) {
            (Some(_), Some(_)) => self
                .mentions
                .iter()
                .zip(&other.mentions)
                .all(|(ours, theirs)| ours.has_same_short_name(theirs)),
            (ours, theirs) => ours.is_none() && theirs.is_none(),
        };
        drops_the_same
            && self.opcode == other.opcode
            && self.words == other.words
            && self.mentions.len() == other.mentions.len()
    }

    /// Tells whether this is a release that can swap with `next` unobserved. Two releases are
    /// sorted by type and variable, so that both graphs get the same order.
    fn is_a_release_that_can_follow(&self, next: &Node, drops: &Drops) -> bool {
        let Some(ours) = self.drop.filter(|drop| drop.effect == Effect::ReleasesGuard) else {
            return false;
        };
        match next.drop {
            None => next.opcode != "call",
            Some(theirs) if theirs.effect == Effect::ReleasesGuard => {
                (theirs.glue.short_name(), &next.words) < (ours.glue.short_name(), &self.words)
            }
            Some(theirs) => !drops.can_observe_a_release(theirs.effect),
        }
    }
}

fn is_a_moving_call(symbol: &Symbol) -> bool {
    MOVING_CALLS.iter().any(|start| symbol.name.starts_with(start))
}

/// The constant operands with their types: `["i32", "7"]` for `ptr %x, i32 7`.
fn constants<'a>(words: &[&'a str]) -> Vec<&'a str> {
    let is_a_type = |word: &str| {
        ["float", "double"].contains(&word)
            || word.strip_prefix('i').is_some_and(|bits| bits.parse::<u8>().is_ok())
    };
    let is_a_constant = |word: &str| {
        ["true", "false"].contains(&word)
            || word.starts_with(|first: char| first == '-' || first.is_ascii_digit())
    };
    let words = words.iter().filter(|word| !["signext", "zeroext", "noundef"].contains(word));
    let mut constants = Vec::new();
    for (&kind, &value) in words.tuple_windows() {
        if is_a_type(kind) && is_a_constant(value) {
            constants.extend([kind, value]);
        }
    }
    constants
}
