//! What was not judged is not a pass, and nothing is lost.

use crate::project::{ECHO, Project, printing};
use pretty_assertions::assert_eq;

fn with_source(name: &str, source: &str) -> Project {
    Project::new(name, &format!("--- src/bin/a.rs\n{source}"))
}

#[test]
fn an_output_file_that_is_never_created() {
    let project = with_source("no-file", "//! - output: cow.out\nfn main() {}");
    project.write("samples/a/1.in", "");
    for flag in ["--save-answers", "--compare=any"] {
        project.judge(&["test", flag]).expect(1, &["WA", "did not create cow.out"]);
    }
    assert!(!project.has("samples/a/1.out"));
}

/// It wants `1`, and then `2` in a second pass.
const TWO_PASSES: &str = r#"fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let input = std::fs::read_to_string(&arguments[1]).unwrap();
    if arguments.len() > 4 { println!("{input}"); }
    let output = std::io::stdin().lines().next().unwrap().unwrap();
    if input == "1" { std::fs::write(format!("{}nextpass.in", arguments[3]), "2").unwrap(); }
    std::process::exit(if output == input { 42 } else { 43 })
}"#;

#[test]
fn every_pass_of_a_kattis_validator_is_run() {
    let project = with_source(
        "passes",
        "fn main() { println!(\"{}\", std::io::stdin().lines().next().unwrap().unwrap()) }",
    );
    project.sample("a/1", "1", "");
    project.write("validator/main.rs", TWO_PASSES);
    let ways = ["--compare=kattis validator", "--interactor=kattis validator speak"];
    ways.iter().for_each(|way| drop(project.judge(&["test", way]).expect(0, &[])));
    project.write("src/bin/a.rs", printing("\"1\\n\""));
    ways.iter()
        .for_each(|way| drop(project.judge(&["test", way]).expect(1, &["WA", "input of pass 2"])));
    project.write("validator/main.rs", TWO_PASSES.replace("\"2\"", "\"1\""));
    project.judge(&["test", ways[0]]).expect(2, &["more than 100 passes"]);
}

#[test]
fn an_interactors_output_file_with_no_checker_gets_a_warning() {
    let project = with_source("tout", "//! - interactor: testlib play.rs\nfn main() {}");
    project.write(
        "play.rs",
        "fn main() { std::fs::write(std::env::args().nth(2).unwrap(), \"wrong\").unwrap() }",
    );
    project.sample("a/1", "", "right");
    project.judge(&["test"]).expect(0, &["warning", "was not judged"]);
    project.judge(&["bundle", "a", "--strict"]).expect(1, &["was not judged"]);
    project.judge(&["test", "--compare=lines"]).expect(1, &["1 WA"]).without("not judged");
}

#[test]
fn partial_points_are_no_pass_whatever_the_exit_status() {
    let project = with_source("partial", &format!("//! - compare: testlib check.rs\n{ECHO}"));
    let checker = r#"fn main() {
        let points: i32 = std::fs::read_to_string(std::env::args().nth(2).unwrap()).unwrap().parse().unwrap();
        eprintln!("partially correct ({points}) close");
        std::process::exit(points)
    }"#;
    project.write("check.rs", checker);
    ["0", "3", "50"].iter().for_each(|points| project.sample(&format!("a/{points}"), points, ""));
    project.judge(&["test"]).expect(1, &["0 passed, 3 failed (3 WA)"]);
}

#[test]
fn a_bundle_replaces_no_file_that_the_command_needs() {
    let project = with_source("needed", ECHO);
    project.sample("a/1", "", "");
    let files = [
        ("tools/check.rs", "mod rule; fn main() {}"),
        ("tools/rule.rs", "// a rule"),
        ("start.rs", "// a template"),
    ];
    files.iter().for_each(|(file, text)| project.write(file, text));
    project.write("judges.toml", "['*']\ntemplate = 'start.rs'");
    for (file, text) in files {
        let arguments = ["bundle", "a", "--compare=testlib tools/check.rs", "-o", file];
        project.judge(&arguments).expect(2, &["this command reads"]);
        assert_eq!(project.read(file), text);
    }
    std::fs::hard_link(project.root.join("src/bin/a.rs"), project.root.join("twin.rs")).unwrap();
    project.judge(&["bundle", "a", "-o", "twin.rs"]).expect(2, &["is a solution"]);
}

#[test]
fn a_brute_force_runs_as_the_solution_does() {
    let copies = "fn main() { std::fs::copy(\"cow.in\", \"cow.out\").unwrap(); }";
    let project =
        with_source("cows", &format!("//! - input: cow.in\n//! - output: cow.out\n{copies}"));
    project.write("cow.out", "mine");
    project.write("src/bin/make.rs", printing("std::env::args().nth(1).unwrap()"));
    for brute_force in [copies, ECHO] {
        project.write("tools/slow.rs", brute_force);
        project
            .judge(&["stress", "a", "--gen=make", "--brute=tools/slow.rs x", "--cases=3"])
            .expect(0, &["agrees"]);
    }
    project.write("tools/slow.rs", "fn main() {}");
    project
        .judge(&["stress", "a", "--gen=make", "--brute=tools/slow.rs x"])
        .expect(2, &["did not create cow.out"]);
    assert_eq!(project.read("cow.out"), "mine");
}

#[cfg(target_os = "linux")]
mod linux {
    use super::*;
    use crate::project::{Ran, eventually};
    use pretty_assertions::assert_eq;
    use std::fs::{self, File};
    use std::process::{Command, Stdio};

    /// A limit on the size of files stands in for a full disk: a write fails part of the way.
    fn on_a_small_disk(project: &Project, arguments: &str) -> Command {
        let judge = project.command(&[]);
        let script = format!("trap '' XFSZ; ulimit -f 8000; exec \"$0\" {arguments}");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script]).arg(judge.get_program()).current_dir(&project.root);
        for (name, value) in judge.get_envs() {
            match value {
                Some(value) => shell.env(name, value),
                None => shell.env_remove(name),
            };
        }
        shell
    }

    #[test]
    fn an_output_that_was_cut_is_an_error_and_is_not_saved() {
        let careless = "use std::io::Write; fn main() { let _ = std::io::stdout().write_all(&vec![b'x'; 9_000_000]); }";
        let project = with_source("full", careless);
        project.write("samples/a/1.in", "");
        project.judge(&["test", "--compare=any"]).expect(0, &[]);
        Ran::of(&mut on_a_small_disk(&project, "test --save-answers"))
            .expect(2, &["ERROR", "is full"]);
        assert!(!project.has("samples/a/1.out"));
    }

    #[test]
    fn an_input_is_not_kept_without_its_answer() {
        let project = with_source("half-a-case", ECHO);
        // A folder in the answer's place makes the second of the two files fail.
        fs::create_dir_all(project.root.join("samples/a/added-1.out")).unwrap();
        project.judge_reading(&["add", "a", "--answer=1"], "1").expect(2, &["cannot write"]);
        fs::remove_dir(project.root.join("samples/a/added-1.out")).unwrap();

        project.write("long.txt", "x".repeat(9_000_000));
        Ran::of(&mut on_a_small_disk(&project, "add a --answer long.txt < Cargo.toml"))
            .expect(2, &["cannot write samples/a/added-1.out"]);
        assert_eq!(project.root.join("samples/a").read_dir().unwrap().count(), 0);
    }

    #[test]
    fn a_full_stdout_is_an_error() {
        let project = with_source("stdout", ECHO);
        project.sample("a/1", "", "");
        for arguments in [&["test"][..], &["test", "--json"], &["list"], &["completions", "bash"]] {
            let full = File::create("/dev/full").unwrap();
            Ran::of(project.command(arguments).stdout(full))
                .expect(2, &["cannot write to stdout"])
                .without("panicked");
        }
    }

    /// Sends SIGTERM once some process has written its pid, and checks that all is gone.
    fn ends_cleanly(project: &Project) {
        let temporary = tempfile::tempdir().unwrap();
        let mut judge = project.command(&["test"]);
        judge
            .env("TMPDIR", temporary.path())
            .env("PID_FILE", project.root.join("pid"))
            .stdout(Stdio::piped());
        let judge = judge.spawn().unwrap();
        eventually(|| project.has("pid") && project.read("pid").ends_with('\n'));
        Command::new("sh").args(["-c", &format!("kill -TERM {}", judge.id())]).status().unwrap();
        let ended = judge.wait_with_output().unwrap();
        assert_eq!((ended.status.code(), &ended.stdout[..]), (Some(130), &b""[..]));
        let state = fs::read_to_string(format!("/proc/{}/stat", project.read("pid").trim()));
        assert!(state.is_err() || state.unwrap().contains(") Z "));
        assert_eq!(temporary.path().read_dir().unwrap().count(), 0);
    }

    const WAITS: &str = r#"fn main() {
        std::fs::write(std::env::var("PID_FILE").unwrap(), format!("{}\n", std::process::id())).unwrap();
        loop { std::thread::park() }
    }"#;

    #[test]
    fn a_signal_during_a_build_or_a_case() {
        let project = with_source("ended-building", ECHO);
        project.write("build.rs", WAITS);
        project.sample("a/1", "", "");
        ends_cleanly(&project);

        let project = with_source(
            "ended-running",
            &format!("//! - input: a.in\n//! - time-limit: 600 s\n{WAITS}"),
        );
        project.sample("a/1", "", "");
        ends_cleanly(&project);
        assert_eq!(project.root.join("target/judge/running").read_dir().unwrap().count(), 0);
    }

    #[test]
    fn a_small_program_is_small_beside_large_answers() {
        let project = with_source("beside-large", "fn main() {}");
        for case in 0..8 {
            project.sample(&format!("a/{case}"), "", &"\n".repeat(20 << 20));
        }
        let ran = project.judge(&["test", "--json", "--jobs=4"]).expect(0, &[]);
        for line in ran.stdout.lines() {
            let case: serde_json::Value = serde_json::from_str(line).unwrap();
            assert!((1000..5000).contains(&case["memory_kb"].as_u64().unwrap()), "{case}");
        }
    }
}
