//! Programs that decide whether a solution is right: checkers, and what interactors share with them.

use crate::check::Helper;
use crate::difference::{unix_lines, without_marks};
use crate::printable::excerpt;
use crate::process::{self, Ending, Limits, Run};
use crate::program::{Program, Workshop};
use crate::scratch::Scratch;
use anyhow::{Context, Result, bail, ensure};
use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

pub const LIMITS: Limits = Limits {
    time: Duration::from_secs(30),
    memory_mb: 2048,
    stack_mb: 2048,
    output_bytes: 8 << 20,
};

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

const CHECKER_START: &str = "
pub fn check(input: &str, output: &str, answer: &str) -> Result<(), String> {
    let words: Vec<&str> = output.split_whitespace().collect();
    Err(format!(\"{} words, not checked yet\", words.len()))
}";

const INTERACTOR_START: &str = "
pub fn interact(input: &str) -> Result<(), String> {
    println!(\"{}\", input.trim());
    Err(format!(\"{:?} is not checked yet\", std::io::stdin().lines().next()))
}";

#[derive(Clone, Copy)]
pub enum Role {
    Checker,
    Interactor,
}

impl Role {
    fn name(self) -> &'static str {
        match self {
            Role::Checker => "checker",
            Role::Interactor => "interactor",
        }
    }

    /// Where a problem's helper in Rust lies, from its package's folder.
    pub fn file(self, id: &str) -> String {
        format!("{}s/{id}.rs", self.name())
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Protocol {
    /// `checker INPUT OUTPUT ANSWER`: 0 accepts; 1, 2 and 7 (partial points) reject.
    Testlib,
    /// `validator INPUT ANSWER FEEDBACK_DIR < OUTPUT`: 42 accepts, 43 rejects.
    Kattis,
    /// `checker INPUT OUTPUT`: 0 accepts, and anything else rejects.
    Cph,
}

pub enum Ruling {
    Accepted,
    Rejected(String),
    /// The solution is to run again, on this input.
    NextPass(Vec<u8>),
}

pub struct Checker {
    pub program: Program,
    pub protocol: Protocol,
    name: &'static str,
}

impl Checker {
    pub fn new(helper: &Helper, role: Role, id: &str, workshop: &Workshop) -> Result<Self> {
        let name = role.name();
        let (call, start) = match role {
            Role::Checker => ("check(&files[0], &files[1], &files[2])", CHECKER_START),
            Role::Interactor => ("interact(&files[0])", INTERACTOR_START),
        };
        let named = |text| Program::named(text, workshop).with_context(|| format!("no {name}"));
        let (program, protocol) = match helper {
            Helper::Rust => {
                let source = workshop.folder.join(role.file(id));
                ensure!(
                    source.is_file(),
                    "the {name} needs {}, which can start as:\n{start}",
                    source.display()
                );
                (workshop.rust(&source, Some(&MAIN.replace("CALL", call)))?, Protocol::Testlib)
            }
            Helper::Testlib(text) => (named(text)?, Protocol::Testlib),
            Helper::Kattis(text) => (named(text)?, Protocol::Kattis),
            Helper::Cph(text) => (named(text)?, Protocol::Cph),
        };
        Ok(Checker { program, protocol, name })
    }

    /// Rules on the output in `files`. An error is the checker's own failure.
    pub fn check(&self, files: &Files) -> Result<Ruling> {
        let mut command = self.command(files);
        match self.protocol {
            Protocol::Testlib | Protocol::Cph => command.stdin(Stdio::null()),
            Protocol::Kattis => command.stdin(fs::File::open(files.output())?),
        };
        self.ruling(&process::run(command, LIMITS)?, files)
    }

    pub fn command(&self, files: &Files) -> Command {
        let [input, answer, folder] = ["input", "answer", ""].map(|name| files.0.join(name));
        self.program.command(match self.protocol {
            Protocol::Testlib => vec![input, files.output(), answer],
            Protocol::Kattis => vec![input, answer, folder],
            Protocol::Cph => vec![input, files.output()],
        })
    }

    /// What a finished run of the program decided.
    pub fn ruling(&self, run: &Run, files: &Files) -> Result<Ruling> {
        let feedback = |name| fs::read(files.0.join(name)).unwrap_or_default();
        let [to_judge, to_team] = ["judgemessage.txt", "teammessage.txt"].map(feedback);
        let parts =
            [&to_judge, &to_team, &run.errors, &run.output].map(|part| part.trim_ascii_end());
        let said =
            parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(&b'\n');
        let said = excerpt(&format!("the {} says", self.name), &said, 10);
        let status = match run.ending {
            Ending::Exited(status) => status,
            Ending::TimeLimit => bail!("it was still running after {:.0?}", run.usage.time),
            _ => bail!("it went past 2 GB of memory or 8 MB of messages"),
        };
        // testlib's `_pc(n)` exits with n, so only its message tells it from any other ending.
        let mut messages = run.errors.split(|&byte| byte == b'\n');
        let is_partial = messages.any(|line| line.starts_with(b"partially correct"));
        let next_pass = files.0.join("nextpass.in");
        Ok(match (self.protocol, status.code()) {
            (Protocol::Testlib, Some(code)) if is_partial || code == 7 => {
                Ruling::Rejected(format!("partial points are not a pass\n{said}"))
            }
            (Protocol::Kattis, Some(42)) if next_pass.exists() => {
                let input = fs::read(&next_pass)?;
                fs::remove_file(next_pass)?;
                Ruling::NextPass(input)
            }
            (Protocol::Kattis, Some(42)) if files.has_partial_score()? => {
                Ruling::Rejected(format!("partial points are not a pass\n{said}"))
            }
            (Protocol::Testlib | Protocol::Cph, Some(0)) | (Protocol::Kattis, Some(42)) => {
                Ruling::Accepted
            }
            (Protocol::Testlib, Some(1 | 2))
            | (Protocol::Kattis, Some(43))
            | (Protocol::Cph, Some(_)) => Ruling::Rejected(said),
            _ => bail!("{status}\n{said}"),
        })
    }
}

/// A case's files in a folder of their own, with LF line ends. It lasts through all its passes.
pub struct Files(Scratch);

impl Files {
    pub fn new() -> Result<Files> {
        Ok(Files(Scratch::new()?))
    }

    pub fn fill(&self, input: &[u8], output: &[u8], answer: &[u8]) -> Result<()> {
        let texts = [without_marks(input), output, without_marks(answer)];
        for (name, text) in ["input", "output", "answer"].into_iter().zip(texts) {
            let file = self.0.join(name);
            fs::write(&file, unix_lines(text))
                .with_context(|| format!("cannot write {}", file.display()))?;
        }
        Ok(())
    }

    /// Tells whether a Kattis validator gave no points, or less than all of the case's.
    fn has_partial_score(&self) -> Result<bool> {
        let read = |name: &str| match fs::read_to_string(self.0.join(name)) {
            Ok(text) => {
                text.trim().parse().map(Some).with_context(|| format!("{name} is no number"))
            }
            Err(_) => Ok(None),
        };
        let (share, points): (Option<f64>, _) = (read("score_multiplier.txt")?, read("score.txt")?);
        Ok(share.is_some_and(|share| share < 1.0) || points.is_some_and(|points| points <= 0.0))
    }

    pub fn output(&self) -> PathBuf {
        self.0.join("output")
    }
}
