//! Building solutions with Cargo.

use crate::cli::Checks;
use crate::files;
use crate::find::{Binary, Problem};
use anyhow::{Context, Result, anyhow};
use cargo_metadata::diagnostic::DiagnosticLevel;
use cargo_metadata::{Artifact, Message};
use itertools::Itertools;
use judge_kit::referee::{Outcome, Verdict};
use std::io::{self, BufRead, BufReader, IsTerminal};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::{env, fs, thread};

/// A program, or the CE or ERROR that stands in its place.
pub type Built = Result<PathBuf, Outcome>;

/// Builds in release mode, and gives a result for each problem in order.
pub fn build(problems: &[&Problem], checks: Checks) -> Vec<Built> {
    let (mut results, mut groups) = (Vec::new(), Vec::new());
    for (at, problem) in problems.iter().enumerate() {
        match problem.binary() {
            Ok(binary) => groups
                .push(((binary.manifest.clone(), binary.is_gated.then_some(at)), (at, binary))),
            Err(error) => results.push((at, Err(Outcome::unjudged(Verdict::Error, &error)))),
        }
    }
    let names = groups.iter().map(|(_, (_, binary))| binary.name.clone()).counts();
    // One run for each package, so that no other package changes its features or stops its build.
    for (_, group) in
        groups.into_iter().into_group_map().into_iter().sorted_by(|a, b| a.0.cmp(&b.0))
    {
        let mut command = cargo("build", &group[0].1);
        command
            .args(profile(checks))
            .arg("--keep-going")
            .args(group.iter().map(|(_, binary)| format!("--bin={}", binary.name)));
        let run = CargoRun::of(command, true);
        for (at, binary) in group {
            let built = run
                .as_ref()
                .map_err(|error| Outcome::unjudged(Verdict::Error, error))
                .and_then(|run| run.program(&binary));
            let kept = |program| {
                set_aside(program, problems[at])
                    .map_err(|error| Outcome::unjudged(Verdict::Error, &error))
            };
            results.push((at, if names[&binary.name] > 1 { built.and_then(kept) } else { built }));
        }
    }
    results.into_iter().sorted_by_key(|(at, _)| *at).map(|(_, built)| built).collect()
}

/// Cargo gives two binaries of one name the same path.
fn set_aside(program: PathBuf, problem: &Problem) -> Result<PathBuf> {
    let folder = problem.cache().join("programs").join(files::fingerprint(&problem.source));
    fs::create_dir_all(&folder)?;
    let copy = folder.join(program.file_name().unwrap_or_default());
    fs::copy(program, &copy)?;
    Ok(copy)
}

/// Each set of checks has a profile of its own, so that the builds do not replace each other.
fn profile(checks: Checks) -> Vec<String> {
    let (name, settings): (_, &[_]) = match checks {
        Checks { debug: true, .. } => (
            "judge-debug",
            &[
                "overflow-checks=true",
                "debug-assertions=true",
                "debug=true",
                "strip='none'",
                "opt-level=1",
            ],
        ),
        Checks { overflow_checks: true, .. } => ("checked", &["overflow-checks=true"]),
        _ => return vec!["--release".into()],
    };
    let settings = ["inherits='release'"]
        .iter()
        .chain(settings)
        .map(|setting| format!("--config=profile.{name}.{setting}"));
    settings.chain([format!("--profile={name}")]).collect()
}

/// A Cargo command for the package of `binary`.
pub fn cargo(subcommand: &str, binary: &Binary) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo
        .arg(subcommand)
        .arg("--manifest-path")
        .arg(&binary.manifest)
        .arg("--target-dir")
        .arg(&binary.target);
    cargo.arg(format!("--package={}", binary.package)).current_dir(&binary.folder);
    cargo
}

pub struct CargoRun {
    pub messages: Vec<Message>,
    pub succeeded: bool,
    /// What Cargo itself said.
    said: String,
}

impl CargoRun {
    /// On a terminal, Cargo's lines show as they come. The compiler's show if `is_loud`.
    pub fn of(mut cargo: Command, is_loud: bool) -> Result<CargoRun> {
        cargo.args(["--message-format=json-diagnostic-rendered-ansi", "--color=never"]);
        let mut child = cargo
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .context("cannot run cargo")?;
        let (stdout, stderr) =
            child.stdout.take().zip(child.stderr.take()).context("cannot read from cargo")?;
        let said = thread::spawn(move || {
            let is_progress = |line: &String| {
                let verbs = [
                    "Compiling",
                    "Download",
                    "Updating",
                    "Blocking",
                    "Locking",
                    "Adding",
                    "Finished",
                ];
                line.starts_with(' ')
                    && verbs.iter().any(|verb| line.trim_start().starts_with(verb))
            };
            let lines = BufReader::new(stderr).lines().map_while(Result::ok).inspect(|line| {
                if is_progress(line) && !line.contains("Finished") && io::stderr().is_terminal() {
                    eprintln!("{line}");
                }
            });
            lines.filter(|line| !is_progress(line)).join("\n")
        });
        let messages = Message::parse_stream(BufReader::new(stdout)).flatten().inspect(|message| {
            if let (true, Message::CompilerMessage(message)) = (is_loud, message) {
                anstream::eprint!("{}", message.message.rendered.as_deref().unwrap_or(""));
            }
        });
        let messages = messages.collect();
        Ok(CargoRun {
            messages,
            succeeded: child.wait()?.success(),
            said: said.join().unwrap_or_default(),
        })
    }

    pub fn artifacts(&self) -> impl Iterator<Item = &Artifact> {
        self.messages.iter().filter_map(|message| match message {
            Message::CompilerArtifact(artifact) => Some(artifact),
            _ => None,
        })
    }

    pub fn program(&self, binary: &Binary) -> Built {
        let mut built = self
            .artifacts()
            .filter(|artifact| artifact.target.is_bin() && artifact.target.name == binary.name);
        if let Some(program) = built.find_map(|artifact| artifact.executable.clone()) {
            return Ok(program.into());
        }
        let is_its_error = |message: &Message| match message {
            Message::CompilerMessage(said) if said.message.level == DiagnosticLevel::Error => {
                !said.package_id.repr.starts_with("registry+")
                    && (!said.target.is_bin() || said.target.name == binary.name)
            }
            _ => false,
        };
        Err(if self.messages.iter().any(is_its_error) {
            Outcome::unjudged(Verdict::Ce, &anyhow!("does not compile"))
        } else if binary.is_gated && self.said.contains("requires the features") {
            Outcome::unjudged(Verdict::Ce, &anyhow!("{}", self.said))
        } else {
            Outcome::unjudged(Verdict::Error, &anyhow!("Cargo failed:\n{}", self.said))
        })
    }
}

/// Builds a program that a command cannot do without.
pub fn helper(problem: &Problem) -> Result<PathBuf> {
    build(&[problem], Checks::default())
        .remove(0)
        .map_err(|failure| anyhow!("{}: {}", problem.name, failure.report))
}
