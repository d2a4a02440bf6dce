//! `judge bundle`: has the bundler make one file, runs the samples on it, and writes it.

mod clipboard;
mod destination;

use crate::build::{self, Recipe, Session};
use crate::find::{Plan, Problem, Project};
use crate::out::errln;
use crate::status::Status;
use crate::{choose, cli, practice, report, toolchain};
use anyhow::{Context, Result, anyhow, bail, ensure};
use cargo_metadata::{Metadata, MetadataCommand};
use destination::Destination;
use itertools::Itertools;
use judge_bundler::{Assurance, Bundle, Check, Compiler, Remarks, Target, cargo};
use judge_kit::judges::Judge;
use judge_kit::referee::Verdict;
use judge_kit::settings::Settings;
use std::collections::HashMap;
use std::path::PathBuf;
use std::thread;

pub fn bundle(project: &Project, options: &cli::Bundle) -> Result<Status> {
    let (mut status, mut resolved) = (Status::Passed, HashMap::new());
    for problem in choose::many(project, options.id.as_slice(), options.last)? {
        let destination = Destination::new(project, &problem, options)?;
        let refuse = |error: anyhow::Error| {
            report::error(&error.context(format!("no submission for {}", problem.name)))
        };
        // A mistake in the command touches nothing.
        if let Err(error) = check_flags(&problem, options) {
            refuse(error);
            return Ok(Status::Failed);
        }
        let mut remarks = Remarks::default();
        let made = make(&problem, options, &mut resolved, &mut remarks);
        destination.refuse_if_among(&remarks.sources)?;
        destination.refuse_if_read()?;
        match made {
            Ok((bundle, checked)) => {
                bundle.credits.iter().for_each(|credit| errln!("includes {credit}"));
                destination.write(&bundle.text)?;
                errln!("{checked}");
                if options.copy {
                    clipboard::copy(&bundle.text)
                        .context("the bundle is written, but not copied")?;
                    errln!("copied to the clipboard");
                }
            }
            Err(error) => {
                refuse(error);
                destination.withdraw()?;
                status = Status::Failed;
            }
        }
    }
    Ok(status)
}

fn check_flags(problem: &Problem, options: &cli::Bundle) -> Result<()> {
    options.judge.as_ref().map(|name| problem.home.judges.named(name)).transpose()?;
    options.rustc.as_ref().map(|path| Compiler::at(path, &problem.cache())).transpose()?;
    if let Some(folder) = &options.dir {
        ensure!(folder.is_dir(), "there is no folder {}", folder.display());
    }
    Ok(())
}

/// The bundle, and a sentence on what was checked. `resolved` has each package's metadata.
fn make(
    problem: &Problem,
    options: &cli::Bundle,
    resolved: &mut HashMap<PathBuf, Metadata>,
    remarks: &mut Remarks,
) -> Result<(Bundle, String)> {
    let plan = choose::plan(problem, options.overrides.rules(), options.dir.as_deref())?;
    let judge = match (&options.judge, &plan.judge) {
        (None, Some(judge)) => judge,
        (name, _) => problem.home.judges.named(name.as_deref().unwrap_or("local"))?,
    };
    let built = compile(problem, judge, options, resolved, remarks);
    remarks.warnings.iter().for_each(|warning| report::warning(warning));
    remarks.notes.iter().for_each(|note| report::note(note));
    let (bundle, assurance, version) = built?;
    let samples = match run_samples(problem, plan.clone(), &bundle, remarks) {
        Ok(1) => "passed its sample".into(),
        Ok(count) => format!("passed {count} samples"),
        Err(error) if options.force => {
            report::warning(&format!("{error:#}"));
            "NOT shown to be right: written only because of --force".into()
        }
        Err(error) => bail!("{error:#}\n--force writes the bundle all the same"),
    };
    ensure!(!options.strict || remarks.warnings.is_empty(), "--strict allows no warnings");
    let editions = bundle.builds.iter().map(|(edition, _)| edition).join(" and ");
    let mut checked =
        format!("compiles with rustc {version} as edition {editions}; {assurance}; {samples}");
    if plan.judge.is_none() && options.judge.is_none() {
        checked += "; it has no judge, so name one with --judge or in its header";
    }
    if judge.takes_rust == Some(false) {
        checked += &format!("; {} takes no Rust, so this is for study", judge.name);
    }
    Ok((bundle, checked))
}

/// The bundle, what is known of its cut, and the version of the compiler that built it.
fn compile(
    problem: &Problem,
    judge: &Judge,
    options: &cli::Bundle,
    resolved: &mut HashMap<PathBuf, Metadata>,
    remarks: &mut Remarks,
) -> Result<(Bundle, Assurance, String)> {
    let (binary, installed) = (build::binary_of(problem)?, Compiler::installed(&problem.cache())?);
    let recipe = Recipe::new(Default::default(), &options.features);
    let (run, compiler) = thread::scope(|scope| {
        let run = scope.spawn(|| Session::open(&binary, &recipe)?.build(&[&binary], None));
        let compiler = choose_compiler(judge, options, &installed, problem, remarks);
        (run.join().expect("running Cargo does not panic"), compiler)
    });
    let run = run?;
    if !run.succeeded {
        let failure = build::failure(&run, &binary);
        ensure!(failure.verdict == Verdict::Ce && run.blames(&binary), failure.report);
    }
    if !resolved.contains_key(&binary.manifest) {
        let host = installed.host().context("rustc does not name its host")?;
        let (mut metadata, features) = (MetadataCommand::new(), recipe.feature_flags(&binary));
        metadata
            .manifest_path(&binary.manifest)
            .current_dir(&binary.root)
            .other_options([vec![format!("--filter-platform={host}")], features].concat());
        resolved.insert(
            binary.manifest.clone(),
            metadata.exec().context("cannot resolve the project's dependencies")?,
        );
    }
    let (metadata, compiler) = (&resolved[&binary.manifest], compiler?);
    let package =
        metadata.workspace_packages().into_iter().find(|package| package.name == binary.package);
    let package = package.context("the package has gone")?;
    let target = package.targets.iter().find(|target| binary.is(target));
    let project = cargo::Project {
        metadata,
        messages: &run.messages,
        package: &package.id,
        binary: target.context("the binary has gone")?,
    };
    let setup = problem.home.judges.setup(judge);
    let mut crates = cargo::crates(&project, judge, &setup)?;
    crates[0].heading = short_heading(&problem.settings()?);

    let lists = [&options.edition[..], &judge.editions, &[crates[0].edition]];
    let editions = lists.into_iter().find(|list| !list.is_empty()).into_iter().flatten();
    let minor = |version: &String| version.split('.').nth(1)?.parse().ok();
    let target = Target {
        editions: editions.copied().sorted().dedup().collect(),
        minor_version: judge
            .rustc
            .iter()
            .chain([&compiler.version])
            .filter_map(minor)
            .min()
            .unwrap_or(u32::MAX),
        cfg: setup.cfg,
        is_windows: setup.windows,
        root: problem.home.root.clone(),
    };
    let (thorough, cargo_builds_it) = (options.strict, run.succeeded);
    let check = Check {
        crates: &crates,
        judge,
        target: &target,
        compiler: &compiler,
        installed: &installed,
        thorough,
        cargo_builds_it,
    };
    let (bundle, assurance) = check.bundle(remarks)?;
    Ok((bundle, assurance, compiler.version))
}

/// A lesson's header is a page long, so its bundle has only the title and the address.
fn short_heading(settings: &Settings) -> Option<String> {
    settings.lesson?;
    let lines = [&settings.title, &settings.url].into_iter().flatten();
    Some(lines.map(|line| format!("// {line}\n")).collect())
}

/// The compiler to check with. If it is not the judge's, that is a warning.
fn choose_compiler(
    judge: &Judge,
    options: &cli::Bundle,
    installed: &Compiler,
    problem: &Problem,
    remarks: &mut Remarks,
) -> Result<Compiler> {
    let compiler = match &options.rustc {
        Some(path) => Compiler::at(path, &problem.cache())?,
        None => Compiler::of_judge(judge, &problem.cache())?.unwrap_or(installed.clone()),
    };
    if let Some(wanted) = judge.rustc.as_ref().filter(|_| !compiler.suits(judge)) {
        remarks.warnings.push(format!(
            "{}'s rustc {wanted} was not tried, only {}. To install it:\n    {}",
            judge.name,
            compiler.version,
            toolchain::install_command(wanted, &installed.host().unwrap_or_default())
        ));
    }
    Ok(compiler)
}

/// Runs every case on each build of the bundle, and gives their number.
fn run_samples(
    problem: &Problem,
    mut plan: Plan,
    bundle: &Bundle,
    remarks: &mut Remarks,
) -> Result<usize> {
    practice::add_samples(problem, &mut plan)?;
    problem.require_cases(&plan)?;
    plan.cases.extend(practice::full_tests(problem, &plan)?);
    let referee = problem.referee(&plan)?;
    for ((edition, build), case) in bundle.builds.iter().cartesian_product(&plan.cases) {
        let Some(program) = build.program() else { continue };
        let trial = referee.trial(&program, case);
        let outcome = trial.outcome;
        if let Some(warning) = trial.warning {
            report::warning(warning);
            remarks.warnings.push(warning.into());
        }
        if outcome.verdict == Verdict::Ac && !outcome.report.is_empty() {
            report::note(&format!("{}: {}", case.name, outcome.report));
        }
        if outcome.verdict != Verdict::Ac {
            errln!(
                "{}\n{}",
                report::case(&case.name, 0, &outcome),
                report::details(&outcome.report)
            );
            return Err(anyhow!(
                "sample {} gets {} as edition {edition}",
                case.name,
                outcome.verdict
            ));
        }
    }
    Ok(plan.cases.len())
}
