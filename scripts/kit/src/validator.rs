//! A lesson's `validators/ID.rs`, which tells the inputs that its task allows from all others.

use crate::helper_run::{helper_limits, output_of};
use crate::process;
use crate::program::{Program, Workshop};
use crate::scratch::file_of;
use anyhow::Result;
use std::path::Path;
use std::time::Duration;

/// Reads an input on stdin, and prints the reason if it is refused.
const MAIN: &str = r#"
extern crate self as judge_kit;
fn main() {
    let mut input = Vec::new();
    std::io::Read::read_to_end(&mut std::io::stdin(), &mut input).unwrap();
    if let Err(reason) = strict::Strict::check(&String::from_utf8_lossy(&input), helper::validate) {
        println!("{reason}");
    }
}"#;

#[derive(Clone, Debug)]
pub struct Validator {
    pub(crate) program: Program,
}

impl Validator {
    /// Builds the package's `validators/ID.rs` in `cache`, if there is one.
    pub fn of(id: &str, package: &Path, cache: &Path) -> Result<Option<Validator>> {
        let source = package.join("validators").join(format!("{id}.rs"));
        if !source.is_file() {
            return Ok(None);
        }
        let main = format!("{MAIN}\npub mod strict {{\n{}}}", include_str!("strict.rs"));
        Ok(Some(Validator { program: Workshop::new(package, cache).rust(&source, Some(&main))? }))
    }

    /// Why the task does not allow `input`, if it does not.
    pub fn refusal(&self, input: &[u8]) -> Result<Option<String>> {
        let mut command = self.program.command([""; 0]);
        command.stdin(file_of(input)?);
        let run = process::run(command, helper_limits(Duration::ZERO))?;
        let reason = output_of("the validator", run)?;
        Ok(if reason.is_empty() { None } else { Some(reason.trim_end().into()) })
    }
}
