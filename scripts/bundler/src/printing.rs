//! Finds a program that prints both with judge-io's `Output` and with std. `Output` keeps its
//! text in a buffer, so the lines could come out in the wrong order.

use crate::analyst::Analyst;
use crate::draft::Draft;
use crate::failure::Failure;
use crate::ir::{self, PrintNames, Program, Symbol};
use crate::sources::Sources;
use crate::syntax::code::Origin;
use crate::syntax::outline::{Kind, Outline};
use crate::syntax::tokens::{At, Tokens};
use crate::unchecked::Unchecked;
use anyhow::{Context, Error, Result, anyhow};
use std::collections::HashSet;

const OUTPUTS_METHODS: [&str; 3] = ["line", "row", "write_fmt"];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Way {
    Output,
    /// `print!` or `println!`.
    Macro,
    /// A write to `stdout()`, perhaps through a lock or a buffer.
    Handle,
}

pub enum Printing {
    InOneWay,
    InTwoWays(Failure),
    /// Why it could not be checked.
    Unknown(Error),
}

pub fn check(draft: &Draft, analyst: &Analyst) -> Result<Printing> {
    if !analyst.sources.crates_in(draft).iter().any(|krate| krate.is_judge_io()) {
        return Ok(Printing::InOneWay);
    }
    let outline = Outline::of(Tokens::of(&draft.code.text)?);
    let text = Text { draft, outline: &outline, sources: analyst.sources };
    let [output, macro_call, handle] =
        [Way::Output, Way::Macro, Way::Handle].map(|way| text.first_use(way));
    if output.is_none() || (macro_call.is_none() && handle.is_none()) {
        return Ok(Printing::InOneWay);
    }

    // The text has both, but only rustc knows whether the program reaches them.
    let Some(names) = analyst.internal_names()?.printing else {
        return Ok(Printing::Unknown(Unchecked::Printing.into()));
    };
    let flags = [&ir::FLAGS[..], &[ir::NO_LINTS]].concat();
    let editions = analyst.editions(draft);
    let modules = match analyst.compile(draft, &editions, &flags)? {
        Ok(compiled) => [compiled.build.ir()?],
        Err(why) => return Ok(Printing::Unknown(anyhow!(why))),
    };
    let judge_io = text.module_of_judge_io().context("judge-io has no module in the bundle")?;
    let ways = ways_reached(&Program::parse(&modules), &names, &format!("main::{judge_io}::"));
    if !ways.contains(&Way::Output) || ways.len() == 1 {
        return Ok(Printing::InOneWay);
    }
    // Under `#[fastout]` a macro writes to a handle.
    let other = if ways.contains(&Way::Macro) { macro_call } else { handle.or(macro_call) };
    let files = analyst.sources.files;
    let details = [
        files.describe(output, "this `Output` keeps its text in a buffer"),
        files.describe(other, "and this goes past that buffer"),
        "the lines could come out in the wrong order, so use only one".into(),
    ];
    Ok(Printing::InTwoWays(Failure::new("it prints in two ways", details.join("\n"))))
}

struct Text<'a> {
    draft: &'a Draft,
    outline: &'a Outline,
    sources: Sources<'a>,
}

impl Text<'_> {
    fn origin(&self, at: At) -> Option<Origin> {
        self.draft.code.origin(self.outline.tokens.bytes(at).start)
    }

    /// The name that judge-io has in the bundle.
    fn module_of_judge_io(&self) -> Option<&str> {
        let outline = self.outline;
        let module = outline.of_kind(Kind::Module).find(|&id| {
            let first = outline[id].body.and_then(|open| self.origin(open + 1));
            first.is_some_and(|origin| self.sources.crate_of(origin).is_judge_io())
        })?;
        Some(outline.name(module))
    }

    /// The first word that looks like a use of this way, outside the tool's own libraries. An import
    /// counts only if nothing else does, as when it gives the thing another name.
    fn first_use(&self, way: Way) -> Option<Origin> {
        let names: &[&str] = match way {
            Way::Output => &["Output"],
            Way::Macro => &["print", "println"],
            Way::Handle => &["stdout"],
        };
        let (tokens, mut first_mention) = (&self.outline.tokens, None);
        for (at, _) in tokens.words().filter(|(_, word)| names.contains(word)) {
            let Some(origin) = self.origin(at) else { continue };
            let krate = self.sources.crate_of(origin);
            if krate.is_ours() {
                continue;
            }
            if ["::", "!", "("].contains(&tokens.text(at + 1)) {
                return Some(origin);
            }
            first_mention.get_or_insert(origin);
        }
        first_mention
    }
}

/// Follows the calls from `main`. `judge_io` is what the paths of that library start with.
fn ways_reached(program: &Program, names: &PrintNames, judge_io: &str) -> HashSet<Way> {
    let mut ways = HashSet::new();
    ir::walk(program.roots(), |caller| {
        if names.only_empties_a_buffer(caller) {
            return Vec::new();
        }
        let mut called: Vec<Symbol> = program.mentioned_by(caller).collect();
        if caller.demangled_name.unwrap_or_default().trim_start_matches('<').starts_with(judge_io) {
            // That is how an `Output` sends its own text.
            called.retain(|&function| !names.writes_to_stdout(function));
        }
        ways.extend(called.iter().filter_map(|&function| way_of(function, names, judge_io)));
        called
    });
    ways
}

/// How a function prints, if it does.
fn way_of(function: Symbol, names: &PrintNames, judge_io: &str) -> Option<Way> {
    if names.is_called_by_println(function) {
        return Some(Way::Macro);
    } else if names.writes_to_stdout(function) {
        return Some(Way::Handle);
    }
    // A method's path is `<Type>::name`, and may end with `::<Arguments>`.
    let (owner, _) = function.demangled_name?.strip_prefix('<')?.split_once(">::")?;
    let is_outputs = owner.starts_with(judge_io) && owner.ends_with("::Output");
    if is_outputs && OUTPUTS_METHODS.contains(&&*function.last_name()?) {
        Some(Way::Output)
    } else {
        None
    }
}
