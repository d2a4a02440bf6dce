//! `judge bundle`: has the bundler make one file, runs the samples on it, and writes it.

mod cargos_build;
mod clipboard;
mod destination;
mod old_decimals;
mod samples;
mod summary;

use crate::build::{self, Recipe, Session};
use crate::find::{Problem, Project};
use crate::judging::Plan;
use crate::out::errln;
use crate::status::Status;
use crate::waiting::Wait;
use crate::{choose, cli, report, toolchain};
use anyhow::{Context, Result, ensure};
use cargos_build::{CargosBuild, Resolved};
use destination::Destination;
use itertools::Itertools;
use judge_bundler::{Bundle, Check, Compiler, Failure, Remarks, Target, both, refusal};
use judge_kit::judges::{Edition, Judge, LOCAL};
use judge_kit::referee::Checks;
use judge_kit::settings::Settings;
use judge_kit::version::Version;
use std::collections::HashSet;
use std::path::Path;
use summary::Summary;

/// Why there is no bundle.
struct Refusal {
    error: anyhow::Error,
    status: Status,
}

impl Refusal {
    /// For a mistake in a setting or a helper, or a failure of Cargo's own, as in `test`.
    fn broken(error: anyhow::Error) -> Refusal {
        Refusal { error, status: Status::Broken }
    }
}

impl From<anyhow::Error> for Refusal {
    fn from(error: anyhow::Error) -> Refusal {
        Refusal { error, status: Status::Failed }
    }
}

pub fn bundle(project: &Project, options: &cli::Bundle) -> Result<Status> {
    let (mut status, mut resolved) = (Status::Passed, Resolved::new());
    let problems = if options.last {
        vec![choose::saved_last(project, &[])?]
    } else {
        choose::many(project, options.id.as_slice())?
    };
    let mut hints_given = HashSet::new();
    for problem in problems {
        let destination = Destination::new(project, &problem, options.output.as_deref())?;
        // A mistake in the command touches nothing.
        check_flags(&problem, options)?;
        match make(&problem, options, &mut resolved) {
            Ok((bundle, summary)) => {
                bundle.credits.iter().for_each(|credit| errln!("includes {credit}"));
                destination.write(&bundle.text, &problem.source)?;
                // A failed check has the last line.
                if bundle.failures.is_empty() {
                    errln!("{}", summary.answer);
                    for hint in
                        summary.hints.into_iter().filter(|it| hints_given.insert(it.clone()))
                    {
                        errln!("{hint}");
                    }
                    copy_if_asked(&bundle, options)?;
                } else {
                    copy_if_asked(&bundle, options)?;
                    errln!("{}", summary.answer);
                }
            }
            Err(refusal) => {
                let heading = format!("no submission for {}", problem.name);
                report::error(&refusal.error.context(heading));
                destination.withdraw()?;
                status = status.max(refusal.status);
            }
        }
    }
    Ok(status)
}

fn copy_if_asked(bundle: &Bundle, options: &cli::Bundle) -> Result<()> {
    if options.copy {
        clipboard::copy(&bundle.text).context("the bundle is written, but not copied")?;
        errln!("copied to the clipboard");
    }
    Ok(())
}

/// Does all that a bundle takes but to run and write it, and so builds what its libraries need.
pub fn rehearse(problem: &Problem, judge: &Judge) -> Result<()> {
    let (recipe, options) = (Recipe::default(), cli::Bundle::default());
    let (resolved, remarks) = (&mut Resolved::new(), &mut Remarks::default());
    // With a library that does not compile, the builds would be ones that no real bundle uses.
    let binary = build::binary_of(problem, &recipe)?;
    let run = Session::open(&binary, &recipe)?.build(&[&binary], None)?;
    ensure!(run.succeeded, "{}", run.errors().trim_end());
    compile(problem, &recipe, judge, &options, resolved, remarks)
        .map_err(|refusal| refusal.error)?;
    Ok(())
}

fn check_flags(problem: &Problem, options: &cli::Bundle) -> Result<()> {
    options.judging.judge.as_ref().map(|name| problem.home.judges.named(name)).transpose()?;
    options.rustc.as_ref().map(|path| Compiler::at(path, &problem.cache())).transpose()?;
    if let Some(folder) = &options.cases.dir {
        ensure!(folder.is_dir(), "there is no folder {}", folder.display());
    }
    Ok(())
}

fn make(
    problem: &Problem,
    options: &cli::Bundle,
    resolved: &mut Resolved,
) -> Result<(Bundle, Summary), Refusal> {
    let _wait = Wait::start(&format!("bundling {}", problem.name));
    let plan = Plan::new(problem, &options.judging, options.cases.dir.as_deref())
        .map_err(Refusal::broken)?;
    let judge = match &plan.judge {
        Some(judge) => judge,
        None => problem.home.judges.named(LOCAL)?,
    };
    let mut remarks = Remarks::default();
    let built = compile(problem, &plan.recipe, judge, options, resolved, &mut remarks);
    remarks.warnings.iter().for_each(|warning| plan.warn(warning));
    remarks.notes.iter().for_each(|note| report::note(note));
    if built.is_err() && problem.package.is_none() {
        problem.versions_unlike(judge).iter().for_each(|remark| report::note(remark));
    }
    let mut compiled = built?;
    let bundle = &mut compiled.bundle;
    bundle.failures.iter().for_each(|failure| report::warning(&failure.to_string()));

    if bundle.needs_judges_compiler {
        old_decimals::warning(&plan, judge).iter().for_each(|warning| plan.warn(warning));
    }
    let samples = match samples::run(&plan, bundle, compiled.rustc, options.cases.jobs) {
        Ok(samples) => samples,
        Err((failure, _)) if options.force => {
            report::warning(&failure.to_string());
            bundle.failures.push(failure);
            String::new()
        }
        Err((failure, status)) => return Err(Refusal { error: refusal(&[failure]), status }),
    };
    if let Some(failure) = strict_failure(&plan, &compiled).filter(|_| options.strict) {
        if !options.force {
            return Err(refusal(&[failure]).into());
        }
        compiled.bundle.failures.push(failure);
    }
    let summary = Summary::of(&plan, &compiled, samples)?;
    Ok((compiled.bundle, summary))
}

/// What `--strict` has against a bundle.
fn strict_failure(plan: &Plan, compiled: &Compiled) -> Option<Failure> {
    if plan.has_warnings() {
        return Some(Failure::new("--strict allows no warnings", ""));
    }
    Some(Failure::new("--strict needs the judge's compiler", compiled.untried.as_ref()?))
}

struct Compiled {
    bundle: Bundle,
    /// The compiler that built it.
    rustc: Version,
    /// Those that it was tried under.
    editions: Vec<Edition>,
    /// What to do about it, if the judge's compiler may still refuse the bundle.
    untried: Option<String>,
    /// `judge test` compiles the solution too.
    is_as_tested: bool,
}

fn compile(
    problem: &Problem,
    recipe: &Recipe,
    judge: &Judge,
    options: &cli::Bundle,
    resolved: &mut Resolved,
    remarks: &mut Remarks,
) -> Result<Compiled, Refusal> {
    let unchecked = Recipe { checks: Checks::None, ..recipe.clone() };
    let binary = build::binary_of(problem, &unchecked)?;
    let cache = binary.cache();
    let (cargos, judges) = both(
        || CargosBuild::of(problem, binary, unchecked),
        || judges_compiler(judge, options, &cache),
    );
    let (cargos, judges) = (cargos?, judges?);
    let mut crates = cargos.crates(judge, resolved)?;
    let compiler = with_checks(cargos.compiler(judges, &crates), recipe.checks);
    let stand_in = with_checks(cargos.compiler(None, &crates), recipe.checks);
    crates[0].heading = short_heading(&problem.settings()?);

    let lists = [&options.edition[..], &judge.editions, &[crates[0].edition]];
    let editions = lists.into_iter().find(|list| !list.is_empty()).into_iter().flatten();
    let target = Target {
        editions: editions.copied().sorted().dedup().collect(),
        rustc: compiler.version.min(judge.rustc.unwrap_or(compiler.version)),
        cfg: judge.cfg.clone(),
        cargos_cfg: cargos
            .tools
            .cfgs
            .iter()
            .filter(|it| !judge.cfg.contains(it))
            .cloned()
            .collect(),
        is_windows: judge.windows,
        root: problem.home.root.clone(),
    };
    let wait = Wait::start("reading the libraries");
    let check = Check {
        crates: &crates,
        judge,
        target: &target,
        compiler: &compiler,
        installed: &cargos.tools.rustc,
        stand_in: &stand_in,
        thorough: options.strict,
        force: options.force,
        progress: &|stage| wait.say(&stage.to_string()),
    };
    let bundle = check.bundle(remarks)?;
    let mut untried = None;
    if let Some(wanted) = judge.rustc.filter(|_| bundle.needs_judges_compiler) {
        let install = toolchain::install_command(wanted, &cargos.tools.host);
        untried = Some(format!("rustc {wanted} was not tried. To add it: {install}"));
    } else if compiler.poses_as_stable && judge.name != LOCAL && judge.takes_rust != Some(false) {
        untried = Some("a stable rustc was not tried, and nightly takes a little more code".into());
    }
    Ok(Compiled {
        bundle,
        rustc: compiler.version,
        editions: target.editions,
        untried,
        is_as_tested: cargos.is_as_tested,
    })
}

/// Builds these checks into the bundle that the samples are run on.
fn with_checks(compiler: Compiler, checks: Checks) -> Compiler {
    let flags = match checks {
        Checks::None => return compiler,
        Checks::Overflow => vec!["-Coverflow-checks=on".into()],
        Checks::Debug => vec!["-Cdebug-assertions=on".into(), "-g".into()],
    };
    compiler.with_flags(flags).checking_overflow_in(build::ARITHMETIC_CRATE)
}

/// A lesson's header is a page long, so its bundle has only the title and the address.
fn short_heading(settings: &Settings) -> Option<String> {
    settings.lesson?;
    let lines = [&settings.title, &settings.url].into_iter().flatten();
    Some(lines.map(|line| format!("// {line}\n")).collect())
}

/// The one that was named, or else the judge's if that is at hand.
fn judges_compiler(judge: &Judge, options: &cli::Bundle, cache: &Path) -> Result<Option<Compiler>> {
    match &options.rustc {
        Some(path) => Compiler::at(path, cache).map(Some),
        None => Compiler::of_judge(judge, cache),
    }
}
