//! Building solutions with Cargo. The program that a command gets is made from the text on disk,
//! and is a copy of its own.

mod checks;
mod executable;
mod inherited;
mod ledger;
pub mod lone;
mod messages;
mod recipe;
mod session;
mod settings;
mod user_cache;

pub use checks::ARITHMETIC_CRATE;
pub use executable::Executable;
pub use messages::CargoRun;
pub use recipe::Recipe;
pub use session::Session;
pub use settings::CargoSettings;

use crate::find::{Binary, Problem, imported_as};
use crate::{paths, report, toolchain};
use anyhow::{Result, anyhow, ensure};
use cargo_metadata::diagnostic::Diagnostic;
use itertools::Itertools;
use judge_kit::judges::Judges;
use judge_kit::program::Program;
use judge_kit::referee::{Checks, Outcome, Verdict};
use judge_kit::rules::Rules;
use judge_kit::{process, text};
use std::collections::BTreeMap;
use std::path::Path;

/// The most that macOS lets a running program's stack grow to, and the most that it can be linked with.
const MACOS_STACK_MB: (u64, u64) = (64, 512);
const NO_SUCH_CRATE: &str = "a lone file has only the usual crates; `judge init` makes this folder a package, \
    and `cargo add` then gives it any other";

/// A program, or the CE or ERROR that stands in its place.
pub type Built = Result<Executable, Outcome>;

/// A solution that Cargo has to build.
struct Order<'a> {
    place: usize,
    problem: &'a Problem,
    binary: Binary,
    linker_flag: Option<String>,
}

/// Gives a result for each problem in order. Its rules say how large a stack it needs.
pub fn build(problems: &[(&Problem, &Rules)], recipe: &Recipe) -> Vec<Built> {
    let mut results = BTreeMap::new();
    // One run for each package, so that no other package changes its features or stops its build.
    let mut groups: BTreeMap<_, Vec<Order>> = BTreeMap::new();
    for (place, &(problem, rules)) in problems.iter().enumerate() {
        let binary = match binary_of(problem, recipe) {
            Ok(binary) => binary,
            Err(error) => {
                results.insert(place, Err(Outcome::unjudged(Verdict::Error, &error)));
                continue;
            }
        };
        let linker_flag = stack_flag(rules);
        let alone = (binary.is_gated || linker_flag.is_some()).then_some(place);
        groups.entry((binary.manifest.clone(), alone)).or_default().push(Order {
            place,
            problem,
            binary,
            linker_flag,
        });
    }
    for orders in groups.into_values() {
        if let Err(error) = build_group(&orders, recipe, &mut results) {
            for order in &orders {
                results
                    .entry(order.place)
                    .or_insert_with(|| Err(Outcome::unjudged(Verdict::Error, &error)));
            }
        }
    }
    results.into_values().collect()
}

/// A solution that is to run outside a referee, with the stack that its rules give it.
pub fn one(problem: &Problem, rules: &Rules, recipe: &Recipe) -> Built {
    let program = build(&[(problem, rules)], recipe).remove(0)?;
    if cfg!(windows) {
        process::write_stack_size(program.path(), rules.stack_mb())
            .map_err(|error| Outcome::unjudged(Verdict::Error, &error))?;
    }
    Ok(program)
}

/// Builds a program that a command cannot do without.
pub fn helper(problem: &Problem, recipe: &Recipe) -> Result<Executable> {
    one(problem, &problem.settings()?.rules, recipe)
        .map_err(|failure| anyhow!("{}: {}", problem.name, failure.report))
}

/// Builds a checker or an interactor with the libraries of the problem's package.
pub fn with_libraries(problem: &Problem, source: &Path, main: Option<&str>) -> Result<Program> {
    let (binary, recipe) = (lone::helper_package(problem, source, main)?, Recipe::default());
    let session = Session::open(&binary, &recipe)?;
    let run = session.build(&[&binary], None)?;
    ensure!(run.succeeded, "{} does not compile:\n{}", paths::shown(source), run.errors());
    Ok(Executable::copy_of(run.artifact_of(&binary), &binary)?.into_program())
}

/// A package from `judge init` has one edition, so a file whose judge has another is built apart.
pub fn binary_of(problem: &Problem, recipe: &Recipe) -> Result<Binary> {
    let Some(binary) = &problem.binary else { return lone::package(problem, recipe) };
    let needs_another = problem.package.is_some()
        && lone::judges_edition(problem)?.is_some_and(|judges| judges != binary.edition);
    if needs_another { lone::package(problem, recipe) } else { Ok(binary.clone()) }
}

/// Why a run did not give `binary`.
pub fn failure(run: &CargoRun, binary: &Binary) -> Outcome {
    if run.blames(binary) {
        Outcome::unjudged(Verdict::Ce, &anyhow!("does not compile"))
    } else if binary.is_gated && run.said.contains("requires the features") {
        Outcome::unjudged(Verdict::Ce, &anyhow!("{}", run.said))
    } else {
        let (said, age) = (run.said.trim_end(), toolchain::if_too_old(&binary.root));
        Outcome::unjudged(Verdict::Error, &anyhow!("Cargo failed:\n{said}{age}"))
    }
}

/// Builds programs of one package. Those that do not compile drop out, until the rest succeed.
fn build_group(
    orders: &[Order],
    recipe: &Recipe,
    results: &mut BTreeMap<usize, Built>,
) -> Result<()> {
    let session = Session::open(&orders[0].binary, recipe)?;
    let (mut left, mut said) = (orders.iter().collect_vec(), Vec::new());
    while !left.is_empty() {
        let wanted = left.iter().map(|order| &order.binary).collect_vec();
        let run = session.build(&wanted, left[0].linker_flag.as_deref())?;
        if recipe.checks != Checks::None && run.succeeded {
            checks::ensure_not_undone(&run, &orders[0].binary)?;
        }
        let is_cargos_own = !run.succeeded && !wanted.iter().any(|binary| run.blames(binary));
        for order in std::mem::take(&mut left) {
            if !run.succeeded && !is_cargos_own && !run.blames(&order.binary) {
                left.push(order);
                continue;
            }
            let messages = compiler_messages(&run, order);
            said.extend(
                messages.iter().map(|message| paths::clickable(message, &order.binary.root)),
            );
            let built = if run.succeeded {
                Ok(Executable::copy_of(run.artifact_of(&order.binary), &order.binary)?)
            } else if run.blames(&order.binary)
                && let Some(edition) = lone::edition_to_blame(order.problem, &run.errors())
            {
                Err(Outcome::unjudged(Verdict::Ce, &anyhow!("does not compile {edition}")))
            } else {
                Err(failure(&run, &order.binary))
            };
            results.insert(order.place, built);
        }
    }
    if !recipe.is_quiet {
        said.iter().unique().for_each(|message| report::compiler(message));
    }
    Ok(())
}

/// What the compiler said of a solution, without what would mislead.
fn compiler_messages(run: &CargoRun, order: &Order) -> Vec<String> {
    let judges = &order.problem.home.judges;
    let judges_cfgs = judges.all().iter().flat_map(|judge| &judge.cfg).collect_vec();
    let mut messages = Vec::new();
    for (_, said) in run.diagnostics(&order.binary) {
        said.spans
            .iter()
            .for_each(|span| text::note_as_read(&order.binary.root.join(&span.file_name)));
        let names_a_judges_cfg =
            judges_cfgs.iter().any(|name| said.message.ends_with(&format!("`{name}`")));
        let rendered = said.rendered.clone().unwrap_or_default();
        if order.problem.is_lone()
            && order.problem.package.is_none()
            && is_about_a_missing_crate(said)
        {
            messages.push(
                rendered.split_inclusive('\n').filter(|line| !line.contains("cargo add")).collect(),
            );
            messages.push(format!("note: {NO_SUCH_CRATE}\n"));
        } else if !(code_of(said) == "unexpected_cfgs" && names_a_judges_cfg) {
            messages.push(with_packages_names(rendered, judges));
        }
    }
    messages
}

/// rustc advises adding a crate by the name that code has for it, which may be another crate's.
fn with_packages_names(mut message: String, judges: &Judges) -> String {
    for package in judges.all().iter().flat_map(|judge| judge.crates.keys()) {
        let advice = format!("`cargo add {}`", imported_as(package));
        message = message.replace(&advice, &format!("`cargo add {package}`"));
    }
    message
}

fn code_of(said: &Diagnostic) -> &str {
    said.code.as_ref().map_or("", |code| &code.code)
}

fn is_about_a_missing_crate(said: &Diagnostic) -> bool {
    let labels = said.spans.iter().filter_map(|span| span.label.as_ref());
    ["E0432", "E0433", "E0463"].contains(&code_of(said))
        && labels.chain([&said.message]).any(|text| text.contains("crate"))
}

/// On macOS a large stack has to be asked for when the program is linked.
fn stack_flag(rules: &Rules) -> Option<String> {
    let (at_run_time, at_link_time) = MACOS_STACK_MB;
    let is_needed = cfg!(target_os = "macos") && rules.stack_mb() > at_run_time;
    is_needed.then(|| format!("-Wl,-stack_size,{:#x}", rules.stack_mb().min(at_link_time) << 20))
}
