//! A stress test from the problem's own test file, with a new seed and more cases.

use super::count::Count;
use crate::build::{Executable, Recipe, Session};
use crate::cli;
use crate::find::{self, Binary, Kind, Problem};
use crate::judging::Plan;
use crate::paths::{clickable, shown};
use anyhow::{Context, Result, ensure};
use judge_kit::hunt::{self, Hunt};
use judge_kit::printable::excerpt;
use judge_kit::process::{self, Ending, Limits, Run};
use judge_kit::referee::Checks;
use judge_kit::scratch::Scratch;
use judge_kit::stress::Progress;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

/// The tests watch their own brute force, so these only stop a runaway.
const LIMITS: Limits = Limits {
    time: Duration::from_secs(86_400),
    memory_mb: 8192,
    stack_mb: 8192,
    output_bytes: 256 << 20,
};

pub struct TestFile {
    test: Binary,
    /// As the user would type it.
    file: String,
}

pub fn find(problem: &Problem) -> Result<Option<TestFile>> {
    let Some(binary) = &problem.binary else { return Ok(None) };
    let metadata = find::members(&binary.manifest)?;
    let package = metadata.packages.iter().find(|package| package.name == binary.package);
    let targets = &package.context("the package has gone")?.targets;
    let names = [problem.id.clone(), format!("{}-stress", problem.id)];
    for name in names.into_iter().chain(problem.alias.clone()) {
        if let Some(target) = targets.iter().find(|target| target.is_test() && target.name == name)
        {
            let test = Binary { name, kind: Kind::Test, ..binary.clone() };
            return Ok(Some(TestFile { test, file: shown(target.src_path.as_ref()) }));
        }
    }
    Ok(None)
}

pub fn hunt(
    TestFile { test, file }: &TestFile,
    plan: &Plan,
    program: &Path,
    options: &cli::Stress,
    seed: u64,
) -> Result<Progress> {
    let tests = build(test, plan)?;
    let replies = Scratch::new()?;
    let hunt = Hunt {
        seed,
        cases: options.cases,
        program: program.into(),
        rules: plan.rules.clone(),
        checks: plan.recipe.checks,
        replies: replies.path().into(),
    };
    let run = run(tests.path(), &plan.problem.folder, &hunt)?;

    // A file may have several stress tests. The shortest failure of any is shown.
    let replies = hunt.progress();
    let findings = replies.iter().filter_map(|reply| reply.finding.clone());
    let mut progress = Progress {
        passed: options.cases.into(),
        finding: findings.min_by_key(|finding| (finding.input.len(), finding.input.clone())),
        warnings: replies.iter().flat_map(|reply| reply.warnings.clone()).collect(),
    };
    if !matches!(run.ending, Ending::Exited(status) if status.success()) {
        let failure = excerpt(&format!("{file} failed"), last_failure(&run).as_bytes(), 30);
        ensure!(progress.finding.is_some(), failure);
        progress.warnings.insert(failure);
    }
    ensure!(
        !replies.is_empty(),
        "no test with `stress` in its name calls `Problem::stress` in {file}; if one does, run `cargo update judge-kit`"
    );
    Ok(progress)
}

fn build(test: &Binary, plan: &Plan) -> Result<Executable> {
    let recipe = Recipe { is_for_tests: true, checks: Checks::None, ..plan.recipe.clone() };
    let session = Session::open(test, &recipe)?;
    let run = session.build(&[test], None)?;
    ensure!(
        run.succeeded,
        "{}Cargo builds a test file only when every binary of its package compiles",
        clickable(&run.errors(), &test.root)
    );
    Executable::copy_of(run.artifact_of(test), test)
}

fn run(tests: &Path, folder: &Path, hunt: &Hunt) -> Result<Run> {
    let mut command = Command::new(tests);
    command.args(["stress", "--quiet"]).current_dir(folder).stdin(Stdio::null());
    command.env(hunt::VARIABLE, serde_json::to_string(hunt)?);
    let count = Count::start(hunt.cases, hunt.seed);
    thread::scope(|scope| {
        let running = scope.spawn(|| process::run(command, LIMITS));
        while !running.is_finished() {
            // Of several tests in the file, the one that is furthest behind.
            if let Some(passed) = hunt.progress().iter().map(|reply| reply.passed).min() {
                count.set(passed);
            }
            thread::sleep(Duration::from_millis(50));
        }
        running.join().expect("running does not panic")
    })
}

/// What the test harness printed of the last test that failed.
fn last_failure(run: &Run) -> String {
    let said = String::from_utf8_lossy(&run.output) + String::from_utf8_lossy(&run.errors);
    let last = &said[said.rfind("\n---- ").unwrap_or(0)..];
    last.split("\nfailures:").next().unwrap_or("").trim().into()
}
