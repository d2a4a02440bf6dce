//! Runs docs/contest.md: each file that it shows is written, and each command that it gives is run.
#![cfg(unix)]

use crate::project::Project;
use itertools::Itertools;

#[test]
fn the_walk_through_a_contest_works() {
    let page =
        std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/contest.md"))
            .unwrap();
    let folder = tempfile::tempdir().unwrap();
    let (mut project, mut commands) = (Project::outside(&folder, "--- .keep"), 0);
    for (prose, block) in page.split("```").tuples() {
        let (language, text) = block.split_once('\n').unwrap();
        if language != "sh" {
            // The file's name is the last thing in backticks before its block.
            project.write(prose.rsplit('`').nth(1).unwrap(), text);
            continue;
        }
        for line in text.lines() {
            let (command, remark) = line.split_once(" # ").unwrap_or((line, ""));
            if let Some(folder) = command.strip_prefix("cd ") {
                project = project.within(folder.trim());
                continue;
            }
            let mut judge = project.command(&[]);
            judge.env("CARGO_TARGET_DIR", folder.path().join("target"));
            let mut shell = std::process::Command::new("sh");
            shell.envs(judge.get_envs().filter_map(|(name, value)| Some((name, value?))));
            shell
                .args(["-c", &format!("judge() {{ \"$0\" \"$@\"; }}; {command}")])
                .arg(judge.get_program());
            let output = shell.current_dir(&project.root).output().unwrap();
            let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
            let verdict = ["WA", "TLE"].into_iter().find(|verdict| remark.starts_with(verdict));
            assert!(
                output.status.code() == Some(verdict.is_some().into())
                    && said.contains(verdict.unwrap_or("")),
                "{line}\n{said}"
            );
            commands += 1;
        }
    }
    assert!(commands >= 15);
}
