//! Programs that decide whether a solution is right: checkers, and what interactors share with them.

use crate::compare::{unix_lines, without_marks};
use crate::process::{self, Ending, Limits, Run};
use crate::program::Program;
use crate::rules::Helper;
use crate::text::{self, excerpt};
use anyhow::{Context, Result, bail, ensure};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use tempfile::TempDir;

pub const LIMITS: Limits =
    Limits { time: Duration::from_secs(30), memory_mb: 2048, output_bytes: 8 << 20 };

/// Makes a testlib program of a module with one function, which `CALL` stands for.
const MAIN: &str = r#"
fn main() {
    let read = |file| String::from_utf8_lossy(&std::fs::read(file).unwrap()).into_owned();
    let files: Vec<String> = std::env::args_os().skip(1).map(read).collect();
    if let Err(reason) = helper::CALL {
        eprintln!("{reason}");
        std::process::exit(1);
    }
}"#;

#[derive(Clone, Copy)]
pub enum Role {
    Checker,
    Interactor,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Protocol {
    /// `checker INPUT OUTPUT ANSWER`: 0 accepts; 1, 2 and 7 (partial points) reject.
    Testlib,
    /// `validator INPUT ANSWER FEEDBACK_DIR < OUTPUT`: 42 accepts, 43 rejects.
    Kattis,
}

pub struct Checker {
    pub program: Program,
    pub protocol: Protocol,
    name: &'static str,
}

impl Checker {
    pub fn new(
        helper: &Helper,
        role: Role,
        id: &str,
        package: &Path,
        cache: &Path,
    ) -> Result<Self> {
        let (name, setting, call) = match role {
            Role::Checker => {
                ("checker", "compare: checker", "check(&files[0], &files[1], &files[2])")
            }
            Role::Interactor => ("interactor", "interactor: rust", "interact(&files[0])"),
        };
        let named =
            |text| Program::named(text, package, cache).with_context(|| format!("no {name}"));
        let (program, protocol) = match helper {
            Helper::Rust => {
                let source = package.join(format!("{name}s/{id}.rs"));
                ensure!(source.is_file(), "`{setting}` needs {}", source.display());
                (Program::around(&source, &MAIN.replace("CALL", call), cache)?, Protocol::Testlib)
            }
            Helper::Testlib(text) => (named(text)?, Protocol::Testlib),
            Helper::Kattis(text) => (named(text)?, Protocol::Kattis),
        };
        Ok(Checker { program, protocol, name })
    }

    /// The reason for rejecting the output, if any. An error is the checker's own failure.
    pub fn check(&self, input: &[u8], output: &[u8], answer: &[u8]) -> Result<Option<String>> {
        let files = Files::new(input, output, answer)?;
        let mut command = self.command(&files);
        match self.protocol {
            Protocol::Testlib => command.stdin(Stdio::null()),
            Protocol::Kattis => command.stdin(fs::File::open(files.output())?),
        };
        self.ruling(&process::run(command, LIMITS)?, &files)
    }

    pub fn command(&self, files: &Files) -> Command {
        let [input, answer, folder] = ["input", "answer", ""].map(|name| files.0.path().join(name));
        self.program.command(match self.protocol {
            Protocol::Testlib => [input, files.output(), answer],
            Protocol::Kattis => [input, answer, folder],
        })
    }

    /// What a finished run of the program decided, as [`Checker::check`] gives it.
    pub fn ruling(&self, run: &Run, files: &Files) -> Result<Option<String>> {
        let feedback = text::read(&files.0.path().join("judgemessage.txt")).unwrap_or_default();
        let said = [&feedback[..], &run.errors, &run.output].concat();
        let said = excerpt(&format!("the {} says", self.name), &said, 10);
        match run.ending {
            Ending::Exited(status) => match (self.protocol, status.code()) {
                (Protocol::Testlib, Some(0)) | (Protocol::Kattis, Some(42)) => Ok(None),
                (Protocol::Testlib, Some(1 | 2)) | (Protocol::Kattis, Some(43)) => Ok(Some(said)),
                (Protocol::Testlib, Some(7)) => {
                    Ok(Some(format!("partial points are not a pass\n{said}")))
                }
                _ => bail!("{status}\n{said}"),
            },
            Ending::TimeLimit => bail!("it was still running after {:.0?}", run.usage.time),
            _ => bail!("it went past 2 GB of memory or 8 MB of messages"),
        }
    }
}

/// A case's files in a folder of their own, with LF line ends.
pub struct Files(TempDir);

impl Files {
    pub fn new(input: &[u8], output: &[u8], answer: &[u8]) -> Result<Files> {
        let folder = tempfile::tempdir()?;
        let texts = [without_marks(input), output, without_marks(answer)];
        for (name, text) in ["input", "output", "answer"].into_iter().zip(texts) {
            fs::write(folder.path().join(name), unix_lines(text))?;
        }
        Ok(Files(folder))
    }

    pub fn output(&self) -> PathBuf {
        self.0.path().join("output")
    }
}
