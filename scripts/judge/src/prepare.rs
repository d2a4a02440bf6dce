//! Building other people's crates before a contest needs them.

use crate::build::{self, Recipe, Session};
use crate::files::{self, Change};
use crate::find::{Binary, Problem, Project, imported_as};
use crate::site::Site;
use crate::waiting::Wait;
use crate::{bundle, report};
use anyhow::{Result, bail};
use judge_kit::judges::{Judge, LOCAL};
use judge_kit::referee::Checks;

/// How nearly every solution uses these crates.
const USUAL_CODE: [(&str, &str); 2] = [
    ("proconio", "proconio::input! { _n: usize }"),
    ("itertools", "print!(\"{}\", itertools::Itertools::join(&mut (0..3), \" \"));"),
];

/// Builds what solutions for these judges will need, and tells whether all of it is there. With none,
/// the judge is the one that `judge new` would take.
pub fn prepare(project: &Project, judges: &[String]) -> bool {
    let _wait = Wait::start("preparing the crates");
    let Err(error) = build_crates(project, judges) else { return true };
    report::warning(&format!(
        "the crates are not all built, so the first `test` and `bundle` will do that. The cause:\n{error:#}"
    ));
    false
}

fn build_crates(project: &Project, judges: &[String]) -> Result<()> {
    let site = Site::of(project)?;
    if let Some(target) = site.some_target() {
        for checks in [Checks::None, Checks::Overflow] {
            build_crates_of(target, &Recipe { checks, ..Recipe::default() })?;
        }
    }
    if judges.is_empty() {
        let usual = site.judge_of_new_solutions()?;
        return bundle_a_trial(&site, usual.as_ref().map_or(LOCAL, |judge| &judge.name));
    }
    judges.iter().try_for_each(|judge| bundle_a_trial(&site, judge))
}

/// Only a bundle shows which crates the judge's compiler has to build, and which are compared.
fn bundle_a_trial(site: &Site, judge: &str) -> Result<()> {
    let home = &site.contents.home;
    let judge = home.judges.named(judge)?;
    let source = home.cache().join("trial").join(format!("{}.rs", judge.name));
    if let Some(trial) = site.lone_problem(&source)? {
        files::apply(&source, Change::Edit(trial_program(&trial, judge).as_bytes()))?;
        bundle::rehearse(&trial, judge)?;
    }
    Ok(())
}

/// The user's own code may be half written.
fn build_crates_of(target: &Binary, recipe: &Recipe) -> Result<()> {
    let run = Session::open(target, recipe)?.build(&[target], None)?;
    if !run.succeeded && !run.blames(target) {
        bail!(build::failure(&run, target).report);
    }
    Ok(())
}

/// A program that uses each of the judge's crates that the package has, and the usual ones.
fn trial_program(trial: &Problem, judge: &Judge) -> String {
    let mut text = format!("//! - judge: {}\nfn main() {{\n", judge.name);
    for package in judge.crates.keys().filter(|package| trial.depends_on(package)) {
        text += &format!("    use {} as _;\n", imported_as(package));
    }
    for (package, code) in USUAL_CODE {
        if trial.package.is_none() || trial.depends_on(package) {
            text += &format!("    {code}\n");
        }
    }
    text + "}\n"
}
