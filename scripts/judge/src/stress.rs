//! `judge stress`: the problem's own stress tests, with a new seed and more cases.

use crate::workspace::{Solution, Workspace, artifacts, folder_of};
use crate::{Status, cli, new, report};
use anstream::println;
use anyhow::{Context, Result, bail, ensure};
use judge_kit::stress::{Finding, HUNT, Hunt};
use judge_kit::{samples, text};
use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::process::Command;

pub fn stress(workspace: &Workspace, options: &cli::Stress) -> Result<Status> {
    let solution = workspace.find(&options.id)?;
    let seed = options.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
    let Some(finding) = hunt(workspace, solution, seed, options.cases)? else {
        println!(
            "{} agrees with its brute force on {} cases, seed {seed}",
            solution.id, options.cases
        );
        return Ok(Status::Passed);
    };
    println!("{} {}, seed {seed}, shrunk", report::verdict(finding.verdict), solution.id);
    println!("{}", report::details(&finding.report));
    if !finding.verdict.is_wrong() {
        return Ok(Status::Broken);
    }
    let cases = samples::cases(&solution.samples).unwrap_or_default();
    let mut inputs = cases.iter().filter_map(|case| case.input.as_ref());
    if let Some(known) =
        inputs.find(|file| text::read(file).is_ok_and(|input| input == finding.input.as_bytes()))
    {
        println!("already a sample: {}", report::path(known));
    } else {
        let saved =
            new::add_samples(&solution.samples, "stress-", [(&*finding.input, &*finding.answer)])?;
        println!("saved as {}", report::path(&saved[0]));
    }
    Ok(Status::Failed)
}

/// The shortest failure that any of the problem's stress tests finds.
fn hunt(
    workspace: &Workspace,
    solution: &Solution,
    seed: u64,
    cases: u32,
) -> Result<Option<Finding>> {
    let Solution { id, package, .. } = solution;
    let file = report::path(&folder_of(package).join(format!("tests/{id}.rs")));
    let has_tests = package.targets.iter().any(|target| target.is_test() && target.name == *id);
    ensure!(has_tests, "a stress test needs a brute force in {file}");
    workspace.header(solution)?;

    let mut cargo = workspace.cargo("test");
    cargo.args(["--no-run".into(), format!("--package={}", package.id), format!("--test={id}")]);
    let tests = artifacts(&mut cargo)?.into_iter().find(|artifact| artifact.target.is_test());
    let tests =
        tests.and_then(|artifact| artifact.executable).context("the package does not compile")?;

    let results = tempfile::tempdir()?;
    let hunt = serde_json::to_string(&Hunt { seed, cases, results: results.path().into() })?;
    let mut command = Command::new(tests);
    command.args(["stress", "--quiet"]).current_dir(folder_of(package));
    let run = command.env(HUNT, hunt).env("RUST_BACKTRACE", "0").output()?;
    if !run.status.success() {
        let said = [run.stdout, run.stderr].concat();
        let said = String::from_utf8_lossy(&said);
        // Shrinking repeats a brute force's panic. The last two say where it is, and on what input.
        let test = &said[said.rfind("\n---- ").unwrap_or(0)..];
        let last =
            &test[test.rmatch_indices("\nthread '").take(2).last().map_or(0, |(at, _)| at)..];
        let last = last.split("\nfailures:").next().unwrap_or(last);
        bail!("{}", text::excerpt(&format!("{file} failed"), last.trim().as_bytes(), 20));
    }
    let mut findings: Vec<Option<Finding>> = Vec::new();
    for entry in fs::read_dir(&results)? {
        findings.push(serde_json::from_slice(&fs::read(entry?.path())?)?);
    }
    ensure!(
        !findings.is_empty(),
        "no test with `stress` in its name calls `Problem::stress` in {file}"
    );
    Ok(findings
        .into_iter()
        .flatten()
        .min_by_key(|finding| (finding.input.len(), finding.input.clone())))
}
