//! The closing line for a solution that passes here, and that its judge may not compile as it is.

use crate::build::lone;
use crate::cli::{self, Cli};
use crate::find::{Problem, Project, imported_as, members};
use crate::judging::Plan;
use crate::out::errln;
use crate::report::TERMINAL_WIDTH;
use crate::{paths, toolchain};
use cargo_metadata::{DependencyKind, Metadata, Package};
use clap::CommandFactory;
use clap::parser::ValueSource;
use itertools::Itertools;
use judge_kit::judges::{Judge, LOCAL};
use judge_kit::printable::escape;
use judge_kit::text;
use std::env;

pub fn give(project: &Project, plan: &Plan, options: &cli::Test) {
    let Some(reason) = reason(project, plan) else { return };
    let id = options.ids.first().unwrap_or(&plan.problem.name);
    let (start, command) = (format!("{reason}; before you submit:"), escape(&command(id)));
    if start.len() + 1 + command.chars().count() <= TERMINAL_WIDTH {
        errln!("{start} {command}");
    } else {
        errln!("{start}\n    {command}");
    }
}

/// Why the source file cannot be pasted as it is. Nothing is compiled to find out.
fn reason(project: &Project, plan: &Plan) -> Option<String> {
    let (problem, judge) = (plan.problem, plan.judge.as_ref());
    if judge.is_some_and(|judge| judge.name == LOCAL || judge.takes_rust == Some(false)) {
        return None;
    }
    let who = judge.map_or("a judge", |judge| &judge.name);
    let package = package_of(project, problem);
    if let Some(name) = missing_crate(problem, package.as_ref(), judge) {
        let is_own = package.is_some_and(|package| libraries(&package).contains(&name));
        let whose = if is_own { "your library " } else { "" };
        return Some(format!("{who} lacks {whose}{name}"));
    }
    if uses_other_files(&text::read_string(&problem.source).ok()?) {
        return Some(format!("{who} takes one file"));
    }
    let theirs = judge?.rustc?;
    // The folder decides which toolchain rustup runs.
    let folder = problem.binary.as_ref().map_or(&problem.home.target, |binary| &binary.root);
    if !theirs.is_far_behind(toolchain::version(folder)?) {
        return None;
    }
    Some(format!("{who} has Rust {theirs}"))
}

/// A crate that the solution names and the judge lacks. Any judge lacks the user's own libraries.
fn missing_crate(
    problem: &Problem,
    package: Option<&Package>,
    judge: Option<&Judge>,
) -> Option<String> {
    let is_lacking = |name: &str| judge.is_some_and(|judge| !judge.crates.contains_key(name));
    let mut lacking = Vec::new();
    if let Some(package) = package {
        lacking.extend(libraries(package));
        for used in package.dependencies.iter().filter(|it| it.kind == DependencyKind::Normal) {
            if used.path.is_some() || is_lacking(&used.name) {
                lacking.push(used.rename.as_ref().unwrap_or(&used.name).clone());
            }
        }
    }
    if problem.is_lone() {
        let known = lone::known_crates(&problem.home.judges, judge).ok()?;
        lacking.extend(known.keys().filter(|name| is_lacking(name)).cloned());
    }
    let named = judge_bundler::crates_named_in(&problem.source);
    lacking.into_iter().find(|name| named.contains(&imported_as(name)))
}

fn libraries(package: &Package) -> Vec<String> {
    let libraries = package.targets.iter().filter(|target| target.is_lib());
    libraries.map(|library| library.name.clone()).collect()
}

fn package_of(project: &Project, problem: &Problem) -> Option<Package> {
    let manifest = match (&problem.binary, &problem.package) {
        (Some(binary), _) => binary.manifest.clone(),
        (None, Some(package)) => package.folder.join("Cargo.toml"),
        (None, None) => return None,
    };
    let among = |metadata: &Metadata| {
        let mut packages = metadata.packages.iter();
        packages.find(|package| paths::is_same(package.manifest_path.as_ref(), &manifest)).cloned()
    };
    let known = project.contents().ok().and_then(|contents| among(contents.metadata.as_ref()?));
    // The command may have been run outside the package.
    known.or_else(|| among(&members(&manifest).ok()?))
}

/// Tells whether a source has a `mod name;` or an `include!`.
fn uses_other_files(source: &str) -> bool {
    for line in source.lines() {
        let code = line.split("//").next().unwrap_or(line);
        let words = code.split_whitespace();
        if words.tuple_windows().any(|(first, next)| first == "mod" && next.ends_with(';')) {
            return true;
        }
        if ["include!", "include_str!", "include_bytes!"].iter().any(|name| code.contains(name)) {
            return true;
        }
    }
    false
}

/// The `bundle` command that judges as this `test` did, since it has the flags that both take.
fn command(id: &str) -> String {
    // Cargo tells a program that it runs which package it is.
    let is_run_by_cargo = env::var("CARGO_PKG_NAME").as_deref() == Ok(env!("CARGO_PKG_NAME"));
    let tool = if is_run_by_cargo { "cargo judge" } else { "judge" };
    let mut command = format!("{tool} bundle {}", quoted(id));

    let mut cli = Cli::command();
    let typed = cli.get_matches_mut();
    let test = typed.subcommand_matches("test").expect("this is `judge test`");
    let bundle = cli.find_subcommand("bundle").expect("there is such a command");
    // The first holds `--manifest-path`.
    for flag in cli.get_arguments().chain(bundle.get_arguments()).unique_by(|flag| flag.get_id()) {
        let (key, Some(name)) = (flag.get_id().as_str(), flag.get_long()) else { continue };
        let is_typed = test.ids().any(|id| id == key)
            && test.value_source(key) == Some(ValueSource::CommandLine);
        if !is_typed || name == "last" {
            continue;
        }
        command += &format!(" --{name}");
        if flag.get_action().takes_values() {
            let values = test.get_raw(key).into_iter().flatten();
            command += &format!(" {}", quoted(&values.map(|it| it.to_string_lossy()).join(",")));
        }
    }
    command
}

/// One word for a shell. Single quotes work in sh and in PowerShell.
fn quoted(word: &str) -> String {
    let is_plain = |letter: char| {
        letter.is_alphanumeric() || "-_./:".contains(letter) || cfg!(windows) && letter == '\\'
    };
    if !word.is_empty() && word.chars().all(is_plain) {
        return word.into();
    }
    let quote = if cfg!(windows) { "''" } else { r"'\''" };
    format!("'{}'", word.replace('\'', quote))
}
