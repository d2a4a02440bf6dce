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
use anyhow::Result;
use ir::Program;
use judge_kit::judges::Edition;
use reference::{Reference, Request};
use std::path::Path;
use std::thread;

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
        let modules = [compiled.ir()?];
        let bundle = Program::parse(&modules);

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
