//! Building other people's crates before a contest needs them.

use crate::build::{self, Recipe, Session};
use crate::files::{self, Change};
use crate::find::{Binary, Problem, Project, imported_as};
use crate::new::Site;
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

/// Builds what a new solution will need, and tells whether all of it is there. With no `judge`, that
/// is the one that `judge new` would take.
pub fn prepare(project: &Project, judge: Option<&str>) -> bool {
    let _wait = Wait::start("preparing the crates");
    let Err(error) = build_crates(project, judge) else { return true };
    report::warning(&format!(
        "the crates are not all built, so the first `test` and `bundle` will do that. The cause:\n{error:#}"
    ));
    false
}

fn build_crates(project: &Project, judge: Option<&str>) -> Result<()> {
    let site = Site::of(project)?;
    if let Some(target) = site.some_target() {
        for checks in [Checks::None, Checks::Overflow] {
            build_crates_of(target, &Recipe { checks, ..Recipe::default() })?;
        }
    }
    let home = &site.contents.home;
    let usual = site.judge_of_new_solutions()?;
    let name = judge.or(usual.as_ref().map(|judge| judge.name.as_str()));
    let judge = home.judges.named(name.unwrap_or(LOCAL))?;
    // Only a bundle shows which crates the judge's compiler has to build, and which are compared.
    let source = home.target.join("judge").join("trial").join(format!("{}.rs", judge.name));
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
