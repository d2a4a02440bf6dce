//! A stress test from the problem's own test file, with a new seed and more cases.

use super::{AGREES, Hunted};
use crate::build::{self, CargoRun};
use crate::find::{Binary, Problem};
use crate::{cli, report};
use anyhow::{Context, Result, bail, ensure};
use cargo_metadata::{MetadataCommand, Package, Target};
use judge_kit::process::{self, Ending, Limits};
use judge_kit::stress::{Finding, HUNT, Hunt};
use judge_kit::text;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs};

/// The tests watch their own brute force, so these only stop a runaway.
const LIMITS: Limits =
    Limits { time: Duration::from_secs(86_400), memory_mb: 8192, output_bytes: 256 << 20 };

pub fn hunt(problem: &Problem, options: &cli::Stress, seed: u64) -> Result<Hunted> {
    ensure!(options.brute.is_none(), "--brute needs --gen");
    let needs = |what| format!("a stress test needs {what}--gen, and --brute to check answers");
    ensure!(!problem.is_lone(), needs(String::new()));
    let binary = problem.binary()?;
    let metadata = MetadataCommand::new().manifest_path(&binary.manifest).no_deps().exec()?;
    let package = metadata
        .packages
        .iter()
        .find(|package| package.name == binary.package)
        .context("the package has gone")?;
    let names = [problem.id.clone(), format!("{}-stress", problem.id)]
        .into_iter()
        .chain(problem.alias.clone());
    let test = names.into_iter().find_map(|name| {
        package.targets.iter().find(|target| target.is_test() && target.name == name)
    });
    let usual = report::path(&problem.folder.join(format!("tests/{}.rs", problem.id)));
    let test = test.with_context(|| needs(format!("a brute force in {usual}; or ")))?;
    ensure!(
        options.overrides.rules() == Default::default(),
        "a test file goes by the header; flags that override it need --gen"
    );
    let file = report::path(test.src_path.as_ref());

    let results = tempfile::tempdir()?;
    let hunt = serde_json::to_string(&Hunt {
        seed,
        cases: options.cases,
        results: results.path().into(),
    })?;
    let mut command = Command::new(build_tests(problem, &binary, package, test)?);
    command
        .args(["stress", "--quiet"])
        .current_dir(&problem.folder)
        .env(HUNT, hunt)
        .stdin(Stdio::null());
    let run = process::run(command, LIMITS)?;
    if !matches!(run.ending, Ending::Exited(status) if status.success()) {
        let said = [run.output, run.errors].concat();
        let said = String::from_utf8_lossy(&said);
        let last =
            said[said.rfind("\n---- ").unwrap_or(0)..].split("\nfailures:").next().unwrap_or("");
        bail!("{}", text::excerpt(&format!("{file} failed"), last.trim().as_bytes(), 30));
    }
    let mut findings: Vec<Option<Finding>> = Vec::new();
    for entry in fs::read_dir(&results)? {
        findings.push(serde_json::from_slice(&fs::read(entry?.path())?)?);
    }
    ensure!(
        !findings.is_empty(),
        "no test with `stress` in its name calls `Problem::stress` in {file}"
    );
    let shortest = findings
        .into_iter()
        .flatten()
        .min_by_key(|finding| (finding.input.len(), finding.input.clone()));
    Ok(shortest
        .map_or(Hunted::Nothing(AGREES), |finding| Hunted::Found { finding, has_answer: true }))
}

fn build_tests(
    problem: &Problem,
    binary: &Binary,
    package: &Package,
    test: &Target,
) -> Result<PathBuf> {
    let mut cargo = build::cargo("build", binary);
    cargo.args(["--keep-going".into(), format!("--test={}", test.name)]);
    let run = CargoRun::of(cargo, false)?;
    if let Some(tests) = run
        .artifacts()
        .filter(|artifact| artifact.target.is_test())
        .find_map(|artifact| artifact.executable.clone())
    {
        return Ok(tests.into());
    }
    let Ok(program) = run.program(binary) else {
        // Once more, aloud.
        build::helper(problem)?;
        bail!("{} does not build for its tests", problem.name);
    };
    // Cargo builds a test only after every binary of its package, and another may be half written.
    let scratch = problem.cache().join("stress");
    fs::create_dir_all(&scratch)?;
    let tests = scratch.join(format!("{}{}", test.name, env::consts::EXE_SUFFIX));
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args([
        "--test",
        "-Copt-level=1",
        "-Cdebug-assertions",
        "--crate-name=stress",
        "--edition",
        test.edition.as_str(),
    ]);
    rustc.arg(&test.src_path).arg("-o").arg(&tests).current_dir(&binary.folder);
    for artifact in run
        .artifacts()
        .filter(|artifact| artifact.executable.is_none() && !artifact.target.is_custom_build())
    {
        let (name, library) =
            (artifact.target.name.replace('-', "_"), Path::new(&artifact.filenames[0]));
        let declared = package
            .dependencies
            .iter()
            .find(|used| used.name.replace('-', "_").trim_end_matches("_rs") == name);
        if declared.is_some() || artifact.package_id == package.id {
            let name = declared
                .and_then(|used| used.rename.as_ref())
                .map_or(name, |name| name.replace('-', "_"));
            rustc.arg(format!("--extern={name}={}", library.display()));
        }
    }
    rustc.arg(format!("-Ldependency={}", program.with_file_name("deps").display()));
    rustc
        .env(format!("CARGO_BIN_EXE_{}", binary.name), &program)
        .env("CARGO_MANIFEST_DIR", &problem.folder);
    ensure!(
        rustc.env("CARGO_TARGET_TMPDIR", &scratch).status()?.success(),
        "{} does not compile",
        report::path(test.src_path.as_ref())
    );
    Ok(tests)
}
