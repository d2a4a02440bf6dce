//! A stress test from the problem's own test file, with a new seed and more cases.

use super::count::Count;
use super::hunted::{AGREES, Hunted};
use crate::build::{self, CargoRun, Executable, Profile, Recipe, Session};
use crate::cli;
use crate::find::{self, Binary, Kind, Problem};
use crate::paths::shown;
use anyhow::{Context, Result, bail, ensure};
use cargo_metadata::{Package, Target};
use judge_kit::process::{self, Ending, Limits};
use judge_kit::referee::Verdict;
use judge_kit::scratch::Scratch;
use judge_kit::stress::{Finding, HUNT, HUNTED_PROGRAM, Hunt, NOTES, Notes};
use judge_kit::text;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

/// The tests watch their own brute force, so these only stop a runaway.
const LIMITS: Limits =
    Limits { time: Duration::from_secs(86_400), memory_mb: 8192, output_bytes: 256 << 20 };

pub fn hunt(problem: &Problem, options: &cli::Stress, seed: u64) -> Result<Hunted> {
    ensure!(options.brute.is_none(), "--brute needs --gen");
    let needs = |what| format!("a stress test needs {what}--gen, and --brute to check answers");
    let binary = problem.binary.as_ref().with_context(|| needs(String::new()))?;
    let metadata = find::members(&binary.manifest)?;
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
    let usual = shown(&problem.folder.join(format!("tests/{}.rs", problem.id)));
    let test = test.with_context(|| needs(format!("a brute force in {usual}; or ")))?;
    ensure!(
        options.overrides.rules() == Default::default(),
        "a test file goes by the header; flags that override it need --gen"
    );
    let file = shown(test.src_path.as_ref());

    let recipe = Recipe { profile: Profile::Dev, features: options.features.clone() };
    let Some((tests, program)) = build_tests(problem, binary, package, test, &recipe)? else {
        return Ok(Hunted::DoesNotCompile);
    };
    let (results, notes) = (Scratch::new()?, Scratch::new()?);
    let hunt = Hunt { seed, cases: options.cases, results: results.path().into() };
    let mut command = Command::new(tests.path());
    command.args(["stress", "--quiet"]).current_dir(&problem.folder).stdin(Stdio::null());
    command
        .env(HUNT, serde_json::to_string(&hunt)?)
        .env(HUNTED_PROGRAM, program.path())
        .env(NOTES, notes.path());
    let count = Count::start(options.cases, seed);
    let run = thread::scope(|scope| {
        let running = scope.spawn(|| process::run(command, LIMITS));
        while !running.is_finished() {
            // Of several tests in the file, the one that is furthest behind.
            count.set(
                Notes::all_in(notes.path()).iter().map(|notes| notes.passed).min().unwrap_or(0),
            );
            thread::sleep(Duration::from_millis(50));
        }
        running.join().expect("running does not panic")
    })?;
    drop(count);

    if !matches!(run.ending, Ending::Exited(status) if status.success()) {
        let said = [run.output, run.errors].concat();
        let said = String::from_utf8_lossy(&said);
        let last =
            said[said.rfind("\n---- ").unwrap_or(0)..].split("\nfailures:").next().unwrap_or("");
        bail!("{}", text::excerpt(&format!("{file} failed"), last.trim().as_bytes(), 30));
    }
    let mut findings: Vec<Option<Finding>> = Vec::new();
    for entry in fs::read_dir(results.path())? {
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
    let Some(finding) = shortest else { return Ok(Hunted::Nothing(AGREES)) };
    let first_failures: Vec<_> =
        Notes::all_in(notes.path()).into_iter().filter_map(|notes| notes.first_failure).collect();
    let is_shrunk = !first_failures.is_empty() && !first_failures.contains(&finding.input);
    Ok(Hunted::Found { finding, has_answer: true, is_shrunk })
}

/// The tests and the solution. `None` if the solution does not compile, which has then been shown.
fn build_tests(
    problem: &Problem,
    binary: &Binary,
    package: &Package,
    test: &Target,
    recipe: &Recipe,
) -> Result<Option<(Executable, Executable)>> {
    let program = match build::one(problem, &problem.settings()?.rules, recipe) {
        Ok(program) => program,
        Err(failure) if failure.verdict == Verdict::Ce => return Ok(None),
        Err(failure) => bail!(failure.report),
    };
    let tests = Binary { name: test.name.clone(), kind: Kind::Test, ..binary.clone() };
    let mut session = Session::open(binary, recipe)?;
    let run = session.build(&[&tests, binary], None)?;
    if let Some(built) = run.artifact_of(&tests).and_then(|artifact| artifact.executable.as_ref()) {
        return Ok(Some((Executable::copy_of(built.as_ref(), &tests)?, program)));
    }

    // Cargo builds a test only after every binary of its package, and another may be half written.
    let (cache, scratch) = (problem.cache().join("stress"), Scratch::within(&problem.cache())?);
    fs::create_dir_all(&cache)?;
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args(["--test", "-Copt-level=1", "-Cdebug-assertions", "--crate-name=stress"]);
    rustc
        .args(["--edition", test.edition.as_str()])
        .arg(&test.src_path)
        .arg("-o")
        .arg(scratch.join("tests.exe"));
    rustc.args(library_flags(&run, package)).current_dir(&binary.root);
    rustc.env(format!("CARGO_BIN_EXE_{}", binary.name), program.path());
    rustc.env("CARGO_MANIFEST_DIR", &problem.folder).env("CARGO_TARGET_TMPDIR", &cache);
    ensure!(rustc.status()?.success(), "{} does not compile", shown(Path::new(&test.src_path)));
    Ok(Some((Executable::copy_of(&scratch.join("tests.exe"), &tests)?, program)))
}

/// What gives rustc the libraries that Cargo has built for the package.
fn library_flags(run: &CargoRun, package: &Package) -> Vec<String> {
    let mut flags = judge_bundler::cargo::search_flags(run.artifacts());
    for artifact in run
        .artifacts()
        .filter(|artifact| artifact.executable.is_none() && !artifact.target.is_custom_build())
    {
        let name = artifact.target.name.replace('-', "_");
        let is_it = |declared: &str| declared.replace('-', "_").trim_end_matches("_rs") == name;
        let declared = package.dependencies.iter().find(|used| is_it(&used.name));
        if declared.is_some() || artifact.package_id == package.id {
            let name = declared
                .and_then(|used| used.rename.as_ref())
                .map_or(name.clone(), |name| name.replace('-', "_"));
            flags.extend(judge_bundler::cargo::extern_flags(&name, artifact));
        }
    }
    flags
}
