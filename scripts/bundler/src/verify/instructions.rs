//! A function's instructions, without the drops that only free memory and the code that prepares a
//! panic. Editions differ in both.
//!
//! The code that is dead without them goes too: drop flags, the branches on those, and the
//! arguments of a panic's message.

use super::drops::Drops;
use crate::ir::{Effect, Symbol, Words, without_metadata};
use itertools::Itertools;
use std::collections::{HashMap, HashSet};

/// The opcode that stands for any call that panics.
pub const PANIC: &str = "panic";

pub struct Instruction<'a> {
    /// With its debug information.
    pub line: &'a str,
    pub opcode: &'a str,
    /// What follows the opcode, without blanks.
    pub words: Vec<&'a str>,
    pub callee: Option<Symbol<'a>>,
    /// Present if it calls drop glue.
    pub drop: Option<Effect>,
    result: Option<&'a str>,
    next: Vec<usize>,
    /// It is skipped, and has exactly one successor.
    is_removed: bool,
}

pub struct Instructions<'a>(pub Vec<Instruction<'a>>);

impl<'a> Instructions<'a> {
    pub fn of(drops: &Drops<'a, '_>, function: Symbol<'a>) -> Instructions<'a> {
        let (mut list, mut labels) = (Vec::new(), HashMap::new());
        for line in lines(function.definition.unwrap_or_default()) {
            if line.starts_with(' ') {
                list.push(Instruction::parse(drops, function.module, line));
            } else if let Some(label) = Words(line).next() {
                labels.insert(label, list.len());
            }
        }
        for (at, instruction) in list.iter_mut().enumerate() {
            instruction.next = match instruction.opcode {
                "br" | "switch" => instruction.labels().map(|label| labels[&label[1..]]).collect(),
                "ret" | "unreachable" | PANIC => Vec::new(),
                _ => vec![at + 1],
            };
            instruction.is_removed = instruction.drop == Some(Effect::FreesMemory);
        }
        let mut instructions = Instructions(list);
        while instructions.remove_dead_code() {}
        instructions
    }

    /// The first instruction from `at` on that has not been removed and that `is_wanted`. It stops
    /// at a branch or a return in any case.
    pub fn first_from(&self, mut at: usize, is_wanted: impl Fn(&Instruction<'a>) -> bool) -> usize {
        // The count is bounded, since `loop {}` has no such instruction.
        for _ in 0..self.0.len() {
            match self.0[at].next[..] {
                [next] if self.0[at].is_removed || !is_wanted(&self.0[at]) => at = next,
                _ => break,
            }
        }
        at
    }

    pub fn next(&self, at: usize) -> &[usize] {
        &self.0[at].next
    }

    /// One pass of dead-code elimination, which also removes what leads straight into a panic.
    /// Tells whether it removed anything.
    fn remove_dead_code(&mut self) -> bool {
        let remaining = || self.0.iter().filter(|instruction| !instruction.is_removed);
        let locals: HashSet<&str> =
            self.0.iter().filter(|it| it.opcode == "alloca").filter_map(|it| it.result).collect();
        let read: HashSet<&str> = remaining().flat_map(|it| it.reads(&locals)).collect();

        let mut has_removed = false;
        for at in (0..self.0.len()).rev() {
            let instruction = &self.0[at];
            let successors = instruction.next.iter().map(|&next| self.first_from(next, |_| true));
            let successors = successors.filter(|&next| self.0[next].opcode != "unreachable");
            let Ok(next) = successors.dedup().exactly_one() else { continue };
            let has_no_effect = match instruction.opcode {
                _ if self.0[next].opcode == PANIC => true,
                "br" | "switch" => true,
                "call" | "atomicrmw" | "cmpxchg" => false,
                _ => instruction.writes(&locals).is_some_and(|value| !read.contains(value)),
            };
            if has_no_effect && !instruction.is_removed {
                self.0[at].is_removed = true;
                self.0[at].next = vec![next];
                has_removed = true;
            }
        }
        has_removed
    }
}

impl<'a> Instruction<'a> {
    fn parse(drops: &Drops<'a, '_>, module: usize, line: &'a str) -> Instruction<'a> {
        let is_blank = |word: &&str| word.trim().is_empty();
        let mut words = Words(without_metadata(line)).filter(|word| !is_blank(word)).collect_vec();
        let mut result = None;
        if words.get(1) == Some(&"=") {
            result = words.drain(..2).next();
        }
        let mut opcode = words.remove(0);
        let mut callee = None;
        if opcode == "call" {
            let name = words
                .iter()
                .tuple_windows()
                .find(|(name, after)| name.starts_with(['@', '%']) && **after == "(");
            callee = name.and_then(|(name, _)| drops.program.symbol(module, name));
        }
        if callee.is_some_and(|callee| drops.code.panics(callee)) {
            (opcode, callee) = (PANIC, None);
            words.clear();
        }
        let drop = callee.and_then(|callee| drops.effect(callee));
        Instruction {
            line,
            opcode,
            words,
            callee,
            drop,
            result,
            next: Vec::new(),
            is_removed: false,
        }
    }

    fn labels(&self) -> impl Iterator<Item = &'a str> {
        self.words.iter().tuple_windows().filter(|(key, _)| **key == "label").map(|(_, &it)| it)
    }

    /// The values and the local variables that it names, in order.
    pub fn operands(&self) -> impl Iterator<Item = &'a str> {
        self.words.iter().copied().filter(|word| word.starts_with('%'))
    }

    /// Its result, or for a `store`, the one of `locals` that it writes to.
    fn writes(&self, locals: &HashSet<&str>) -> Option<&'a str> {
        if self.opcode != "store" {
            return self.result;
        }
        let before = self.words.windows(2).rposition(|pair| pair == [",", "ptr"])?;
        let target = self.words[before + 2];
        if locals.contains(target) { Some(target) } else { None }
    }

    fn reads(&self, locals: &HashSet<&str>) -> impl Iterator<Item = &'a str> {
        let written = self.writes(locals);
        self.operands().filter(move |&operand| Some(operand) != written)
    }
}

/// The labels and the instructions of a function. A `switch` has several lines.
fn lines(definition: &str) -> Vec<&str> {
    let mut rest = definition.split_once('\n').unwrap_or_default().1;
    let mut lines = Vec::new();
    while !rest.is_empty() {
        let last = if rest.starts_with("  switch ") { rest.find("  ]").unwrap_or(0) } else { 0 };
        let end = rest[last..].find('\n').map_or(rest.len(), |end| last + end);
        if end > 0 && !rest.trim_start().starts_with(';') {
            lines.push(&rest[..end]);
        }
        rest = rest.get(end + 1..).unwrap_or_default();
    }
    lines
}
