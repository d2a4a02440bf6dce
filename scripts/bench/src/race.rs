//! Running programs in turn, and keeping each one's best time.

use anyhow::{Context, Result, ensure};
use judge_kit::process::{self, Usage};
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const ROUNDS: usize = 7;

pub struct Bench {
    pub root: PathBuf,
    pub target: PathBuf,
    pub scratch: PathBuf,
    /// The commit to compare with.
    pub baseline: Option<String>,
}

impl Bench {
    /// Builds what is measured.
    pub fn new(baseline: Option<String>) -> Result<Bench> {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").canonicalize()?;
        let target =
            std::env::current_exe()?.ancestors().nth(2).context("no target folder")?.to_owned();
        let bench = Bench { root, scratch: target.join("speed"), target, baseline };
        fs::create_dir_all(&bench.scratch)?;
        bench.run("cargo", ["build", "--quiet", "--release", "--package=problems"])?;
        bench.run(
            "cargo",
            ["build", "--quiet", "--release", "--package=judge-bench", "--bin=peers", "--bin=ours"],
        )?;
        Ok(bench)
    }

    /// Runs a step of the preparation in the workspace's folder.
    pub fn run(
        &self,
        program: impl AsRef<OsStr>,
        arguments: impl IntoIterator<Item: AsRef<OsStr>>,
    ) -> Result<()> {
        self.run_in(&self.root, program, arguments)
    }

    /// Any other folder builds into a target folder of its own.
    pub fn run_in(
        &self,
        folder: &Path,
        program: impl AsRef<OsStr>,
        arguments: impl IntoIterator<Item: AsRef<OsStr>>,
    ) -> Result<()> {
        let mut command = Command::new(program);
        if folder != self.root {
            command.env_remove("CARGO_TARGET_DIR");
        }
        let output = command.args(arguments).current_dir(folder).stdin(Stdio::null()).output()?;
        ensure!(
            output.status.success(),
            "{command:?} failed:\n{}",
            String::from_utf8_lossy(&output.stderr)
        );
        Ok(())
    }

    /// A checkout of the baseline, if there is one.
    pub fn baseline(&self) -> Result<Option<PathBuf>> {
        let Some(commit) = &self.baseline else { return Ok(None) };
        let folder = self.scratch.join(format!("baseline-{}", commit.replace('/', "-")));
        if !folder.exists() {
            self.check_out(commit, &folder)?;
        }
        Ok(Some(folder))
    }

    /// Builds `peers/NAME.cpp`, or says that there is no compiler.
    pub fn compile_cpp(&self, name: &str) -> Result<Option<PathBuf>> {
        let compiler = std::env::var("CXX").unwrap_or("c++".into());
        if Command::new(&compiler).arg("--version").output().is_err() {
            println!("The C++ peers are left out: there is no `{compiler}`.\n");
            return Ok(None);
        }
        let (source, program) =
            (format!("scripts/bench/peers/{name}.cpp"), self.scratch.join(name));
        self.run(&compiler, ["-O2", "-std=c++17", &source, "-o", &program.to_string_lossy()])?;
        Ok(Some(program))
    }

    pub fn check_out(&self, commit: &str, folder: &Path) -> Result<()> {
        fs::create_dir_all(folder)?;
        let script = r#"set -o pipefail; git archive --end-of-options "$0" | tar -x -C "$1""#;
        self.run("bash", ["-c", script, commit, &folder.to_string_lossy()])
    }

    /// Builds the tool as `cargo judge` does, and gives its path.
    pub fn judge(&self) -> Result<String> {
        self.run("cargo", ["build", "--quiet", "--package=judge-cli"])?;
        Ok(self.target.join("debug/judge").to_string_lossy().into())
    }

    pub fn release(&self, name: &str) -> PathBuf {
        self.target.join("release").join(name)
    }

    /// Writes a file piece by piece, since our own memory would count as the programs'.
    pub fn file(&self, name: &str, pieces: impl IntoIterator<Item = String>) -> Result<PathBuf> {
        let path = self.scratch.join(name);
        fs::create_dir_all(path.with_file_name(""))?;
        let mut file = BufWriter::new(File::create(&path)?);
        pieces.into_iter().try_for_each(|piece| file.write_all(piece.as_bytes()))?;
        // Otherwise the kernel writes it out in the middle of a race.
        file.into_inner()?.sync_all()?;
        Ok(path)
    }
}

/// A program with its arguments and input.
pub struct Entrant {
    pub program: PathBuf,
    pub arguments: Vec<String>,
    pub input: Option<PathBuf>,
}

impl Entrant {
    pub fn new(program: impl Into<PathBuf>, arguments: &[&str], input: Option<&Path>) -> Entrant {
        let arguments = arguments.iter().map(|&argument| argument.into()).collect();
        Entrant { program: program.into(), arguments, input: input.map(Into::into) }
    }

    pub fn command(&self) -> Result<Command> {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).stderr(Stdio::null());
        command.stdin(
            self.input.as_ref().map(File::open).transpose()?.map_or(Stdio::null(), Stdio::from),
        );
        Ok(command)
    }

    pub fn output(&self) -> Result<Vec<u8>> {
        Ok(self.command()?.output()?.stdout)
    }
}

/// The least of each measure over the rounds.
#[derive(Clone, Copy)]
pub struct Best {
    pub cpu_ms: f64,
    pub clock_ms: f64,
    pub mib: f64,
}

pub fn race<const N: usize>(entrants: [&Entrant; N]) -> Result<[Best; N]> {
    let mut bests = [Best { cpu_ms: f64::MAX, clock_ms: f64::MAX, mib: f64::NAN }; N];
    for _ in 0..ROUNDS {
        for (entrant, best) in entrants.iter().zip(&mut bests) {
            let Usage { time, cpu, memory_kb, .. } = process::measure(entrant.command()?)?;
            let cpu = cpu.context("the benchmarks need Unix")?;
            best.cpu_ms = best.cpu_ms.min(cpu.as_secs_f64() * 1e3);
            best.clock_ms = best.clock_ms.min(time.as_secs_f64() * 1e3);
            if let Some(memory_kb) = memory_kb {
                best.mib = best.mib.min(memory_kb as f64 / 1024.0);
            }
        }
    }
    Ok(bests)
}
