//! Step 4: showing that a bundle is the program that Cargo builds.
//!
//! A wrong bundle may well compile: a call falls through to another `impl`, a `Drop` goes, a macro
//! finds another of the same name. So rustc compiles both, and the code that is reached is compared.

pub mod ir;
mod pairs;
mod reference;

use crate::build::analyst::Analyst;
use crate::build::compiler::Compiler;
use crate::draft::{Draft, Need};
use crate::syntax::code::Origin;
use crate::syntax::tokens::Tokens;
use anyhow::{Result, bail};
use ir::Program;
use judge_kit::judges::Edition;
use reference::{Reference, Request};
use std::path::Path;
use std::{fs, thread};

/// Unoptimised, so that each function stays what was written, and with no code for unwinding.
pub const FLAGS: [&str; 5] = [
    "-Copt-level=0",
    "-Ccodegen-units=1",
    "-Cdebug-assertions=off",
    "-Cpanic=abort",
    "-Cno-prepopulate-passes",
];
/// Gives IR in which a function's path has its type arguments.
pub const WITH_FULL_PATHS: [&str; 2] = ["--emit=llvm-ir", "-Csymbol-mangling-version=v0"];
pub const NO_LINTS: &str = "--cap-lints=allow";

pub enum Finding {
    Same,
    /// The bundle is wrong, and this says how.
    Wrong(String),
    /// It could not be checked, and this says why.
    Unknown(String),
}

pub struct Verifier<'a> {
    pub analyst: &'a Analyst<'a>,
    /// Today's rustc, with the judge's cfgs.
    pub compiler: &'a Compiler,
    /// The workspace's folder.
    pub root: &'a Path,
}

impl Verifier<'_> {
    /// An error is a fault of the program itself, which no other cut would mend.
    pub fn compare(&self, draft: &Draft) -> Result<Finding> {
        let editions = self.analyst.editions(draft);
        let flags = [&FLAGS[..], &["--emit=llvm-ir", NO_LINTS]].concat();
        let (compiled, mut reference) = thread::scope(|scope| {
            // The bundle nearly always compiles under the first edition.
            let reference = scope.spawn(|| self.reference(draft, editions[0]));
            let compiled =
                self.analyst.compile(draft, &editions, &flags, |draft| Ok(draft.code.clone()));
            (compiled, reference.join().expect("building does not panic"))
        });
        let compiled = match (compiled?, &reference) {
            (Ok(compiled), _) => compiled,
            (Err(why), Ok(_)) => return Ok(Finding::Wrong(format!("does not compile: {why}"))),
            (Err(why), Err(_)) => return Ok(Finding::Unknown(why)),
        };
        let modules = [fs::read_to_string(compiled.build.file("main.ll"))?];
        let bundle = Program::parse(&modules);
        self.refuse_two_ways_to_print(draft, &bundle)?;

        if compiled.edition != editions[0] {
            reference = self.reference(draft, compiled.edition);
        }
        let reference = match reference {
            Ok(reference) => reference,
            Err(error) => return Ok(Finding::Unknown(format!("{error:#}"))),
        };
        let Some(function) = pairs::first_difference(&Program::parse(&reference.modules), &bundle)
        else {
            return Ok(Finding::Same);
        };
        Ok(match expected_difference(draft, &reference, function) {
            Some(cause) => {
                Finding::Unknown(format!("`{function}` differs, perhaps only because {cause}"))
            }
            None => Finding::Wrong(format!("is another program than Cargo's, in `{function}`")),
        })
    }

    fn reference(&self, draft: &Draft, edition: Edition) -> Result<Reference> {
        let sources = self.analyst.sources;
        let inlined =
            draft.code.stretches().map(|(origin, _)| sources.files.krate(origin)).collect();
        Request {
            crates: sources.crates,
            inlined,
            edition,
            compiler: self.compiler,
            root: self.root,
        }
        .build()
    }

    /// `println!` overtakes the text in an `Output`.
    fn refuse_two_ways_to_print(&self, draft: &Draft, bundle: &Program) -> Result<()> {
        let reaches =
            |ending| bundle.titles().any(|title| title.replace('>', "").ends_with(ending));
        if !reaches("std::io::stdio::_print") || !reaches("output::Output::hand_over") {
            return Ok(());
        }
        let (sources, tokens) = (self.analyst.sources, Tokens::of(&draft.code.text)?);
        let first_use = |names: &[&str], next: &[&str]| -> Option<Origin> {
            let uses = tokens
                .words()
                .filter(|&(at, word)| names.contains(&word) && next.contains(&tokens.text(at + 1)));
            let mut origins = uses.filter_map(|(at, _)| draft.code.origin(tokens.bytes(at).start));
            origins.find(|&origin| !sources.crate_of(origin).is_judge_io())
        };
        let (output, print) =
            (first_use(&["Output"], &["::", "as"]), first_use(&["print", "println"], &["!"]));
        bail!(
            "it prints in two ways, and the lines would come out in the wrong order; use only one\n{}\n{}",
            sources.files.describe(output, "this `Output` keeps its text in a buffer"),
            sources.files.describe(print, "and this goes past that buffer")
        )
    }
}

/// Why a right bundle may differ from Cargo's build in `function`, if it may.
fn expected_difference(draft: &Draft, reference: &Reference, function: &str) -> Option<String> {
    if draft.live_needs().any(|(_, need)| matches!(need, Need::OwnPlace(_))) {
        return Some("a macro gives the line that it is called on".into());
    }
    let krate =
        reference.of_other_editions.iter().find(|name| function.contains(&format!("{name}::")))?;
    Some(format!("`{krate}` does not compile under the bundle's edition as it is"))
}
