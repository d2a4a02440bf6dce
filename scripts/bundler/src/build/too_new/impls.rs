//! Traits that std's types have gained. A call to one names nothing new, but its code does.

use super::Novelty;
use crate::syntax::code::Code;
use crate::verify::ir::Program;
use judge_kit::version::Version;
use std::collections::{HashMap, HashSet};

struct Impl {
    /// A function's path starts with the one, and holds the other.
    path: (&'static str, &'static str),
    what: &'static str,
    since: u32,
    way_round: &'static str,
}

const FROM_AN_ARRAY: Impl = Impl {
    path: ("<std::collections::", " as core::convert::From<["),
    what: "making a collection from an array",
    since: 56,
    way_round: "write `vec![1, 2].into_iter().collect()`",
};

const IMPLS: [Impl; 6] = [
    FROM_AN_ARRAY,
    Impl { path: ("<alloc::collections::", FROM_AN_ARRAY.path.1), ..FROM_AN_ARRAY },
    Impl {
        path: ("<[", "] as core::iter::traits::collect::IntoIterator>::into_iter"),
        what: "going through an array by value",
        since: 53,
        way_round: "go through a reference: `for &x in &[1, 2]`, or `[1, 2].iter().copied()`",
    },
    Impl {
        path: ("<(", ") as core::iter::traits::collect::FromIterator<"),
        what: "collecting into a tuple",
        since: 79,
        way_round: "use `unzip`",
    },
    Impl {
        path: ("<u64 ", "From<char>"),
        what: "`u64::from` of a `char`",
        since: 51,
        way_round: "write `c as u64`",
    },
    Impl {
        path: ("<f64 ", "From<bool>"),
        what: "`f64::from` of a `bool`",
        since: 68,
        way_round: "write `b as u8 as f64`",
    },
];

/// Each that `main` reaches, at the last line of `code` on the way there. `ir` has debug information.
pub fn find(ir: String, code: &Code) -> Vec<Novelty> {
    let modules = [ir];
    let (program, notes) = (Program::parse(&modules), Notes::of(&modules[0]));
    let mut waiting: Vec<_> = program.roots().into_iter().map(|root| (root, None)).collect();
    let (mut seen, mut found) = (HashSet::new(), Vec::new());
    while let Some((symbol, line)) = waiting.pop() {
        let title = symbol.title.unwrap_or_default();
        if let Some(new) =
            IMPLS.iter().find(|it| title.starts_with(it.path.0) && title.contains(it.path.1))
        {
            let origin = line.and_then(|line| code.origin(start_of_code_on(line, &code.text)));
            let (what, since) = (new.what.into(), Version::new(new.since));
            found.push(Novelty { origin, what, since, way_round: Some(new.way_round) });
        } else if seen.insert(symbol.name) {
            for instruction in symbol.definition.unwrap_or_default().lines() {
                let line = notes.line_of(instruction).or(line);
                waiting.extend(program.mentions(0, instruction).map(|next| (next, line)));
            }
        }
    }
    found
}

/// The byte at which a line, counted from 1, has its first word.
fn start_of_code_on(line: usize, text: &str) -> usize {
    let start: usize = text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
    text.len() - text[start..].trim_start().len()
}

/// The lines of debug information, by their names such as `!12`.
struct Notes<'a>(HashMap<&'a str, &'a str>);

impl<'a> Notes<'a> {
    fn of(ir: &'a str) -> Notes<'a> {
        Notes(
            ir.lines()
                .filter(|line| line.starts_with('!'))
                .filter_map(|line| line.split_once(" = "))
                .collect(),
        )
    }

    /// The line of main.rs that an instruction comes from, if it comes from there.
    fn line_of(&self, instruction: &str) -> Option<usize> {
        let location = self.0.get(field(instruction, "!dbg ")?)?;
        let scope = self.0.get(field(location, "scope: ")?)?;
        let file = self.0.get(field(scope, "file: ")?)?;
        if file.contains("\"main.rs\"") { field(location, "line: ")?.parse().ok() } else { None }
    }
}

fn field<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    text.split_once(key)?.1.split([',', ')', ' ']).next()
}
