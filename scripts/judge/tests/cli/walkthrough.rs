//! Follows a page of the docs as a reader would, block by block.
//!
//! - Each line of an `sh` block is run. It has to pass, unless its comment starts with WA or TLE.
//! - A block right below that one shows lines that the commands print.
//! - Any other block is a file, whose name is the last thing in backticks before it.
#![cfg(unix)]

use crate::project::{Project, Ran};
use itertools::Itertools;
use std::path::Path;
use std::process::Command;
use tempfile::TempDir;

/// A number before one of these differs from one run, or one release, to the next.
const UNITS: [&str; 3] = ["ms", "MB", "bytes,"];

/// Starts in an empty folder, and gives the folder where the page ends.
pub fn follow(page: &str, folder: &TempDir) -> Project {
    let target = folder.path().join("target");
    let mut project = Project::outside(folder, "--- .keep");
    let (mut commands, mut printed) = (Vec::new(), String::new());
    for (prose, block) in page.split("```").tuples() {
        let (language, text) = block.split_once('\n').unwrap();
        if language == "sh" {
            printed.clear();
            for line in text.lines() {
                if let Some(folder) = line.strip_prefix("cd ") {
                    project = project.within(folder.trim());
                } else {
                    printed += &run(line, &project, &target);
                    commands.push(line);
                }
            }
        } else if prose.trim().is_empty() {
            for line in text.lines() {
                let is_the_same = |other| without_figures(other) == without_figures(line);
                assert!(printed.lines().any(is_the_same), "no {line:?} in:\n{printed}");
            }
        } else {
            project.write(prose.rsplit('`').nth(1).unwrap(), text);
        }
    }
    for shown in page.lines().filter(|line| line.starts_with("judge ")) {
        assert!(commands.contains(&shown), "{shown:?} is in no `sh` block, so it was not run");
    }
    project
}

/// Gives all that the command printed.
fn run(line: &str, project: &Project, target: &Path) -> String {
    let (command, comment) = line.split_once(" # ").unwrap_or((line, ""));
    let mut judge = project.command(&[]);
    judge.env("CARGO_TARGET_DIR", target);
    let mut shell = Command::new("sh");
    shell.envs(judge.get_envs().filter_map(|(name, value)| Some((name, value?))));
    shell.args(["-c", &format!("judge() {{ \"$0\" \"$@\"; }}; {command}")]);
    let ran = Ran::of(shell.arg(judge.get_program()).current_dir(&project.root));

    let printed = ran.stdout + &ran.stderr;
    let is_as_promised = match ["WA", "TLE"].into_iter().find(|it| comment.starts_with(it)) {
        Some(verdict) => ran.status == 1 && printed.contains(verdict),
        None => ran.status == 0,
    };
    assert!(is_as_promised, "{line}\n{printed}");
    printed
}

/// `AC  a/1  2 ms` becomes `AC`, `a/1` and `ms`.
fn without_figures(line: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for word in line.split_whitespace() {
        if UNITS.contains(&word) {
            words.pop();
        }
        words.push(word);
    }
    words
}
