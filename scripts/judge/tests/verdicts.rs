//! Programs that misbehave. Memory and process trees are watched in full only on Linux.
#![cfg(target_os = "linux")]

mod project;

use pretty_assertions::assert_eq;
use project::{Project, eventually};
use serde_json::Value;
use std::process::{Command, Stdio};

fn unruly(name: &str, orders: &[&str]) -> Project {
    let project = Project::new(name, include_str!("programs/unruly.txt"));
    for (number, order) in orders.iter().enumerate() {
        // The program reads only the first line.
        project.sample(
            &format!("a/{number}"),
            &format!("{order}\n{}", "unread\n".repeat(50_000)),
            "ok",
        );
    }
    project
}

fn has_survivors(project: &Project) -> bool {
    let stat = |pid| std::fs::read_to_string(format!("/proc/{pid}/stat"));
    project.read("pids").split(' ').any(|pid| stat(pid).is_ok_and(|stat| !stat.contains(") Z ")))
}

#[test]
fn each_gets_its_verdict() {
    let expected = [
        ("flood", "OLE", "printed too much"),
        ("chatter", "AC", ""),
        ("hoard", "MLE", "memory limit of 128 MB"),
        ("impossible", "MLE", "memory allocation of"),
        ("deep", "AC", ""),
        ("panic", "RE", "out of \\u{1b}[31mknights"),
        ("abort", "RE", "SIGABRT"),
        ("exit", "RE", "exit status: 3"),
        ("overflow", "AC", ""),
        ("litter", "AC", ""),
        ("nothing", "AC", ""),
    ];
    let project = unruly("verdicts", &expected.map(|(order, ..)| order));
    let ran = project.judge(&["test", "--json", "--time-limit=60"]).expect(1, &[]);
    let cases: Vec<Value> =
        ran.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(cases.len(), expected.len());
    for (number, (case, (order, verdict, reason))) in cases.iter().zip(expected).enumerate() {
        assert_eq!(
            [&case["problem"], &case["case"], &case["verdict"]],
            ["a", &number.to_string(), verdict],
            "{order}"
        );
        assert!(
            case["report"].as_str().unwrap().contains(reason) && case["time_ms"].is_u64(),
            "{case}"
        );
    }
    let megabytes = |number: usize| cases[number]["memory_kb"].as_u64().unwrap() >> 10;
    assert!(megabytes(4) > 30 && megabytes(10) < 30, "a deep stack shows, and does not carry over");
    assert!(!has_survivors(&project));
}

#[test]
fn flags_set_the_limits_and_overflow_checks() {
    let project = unruly("limits", &["spin", "sleep"]);
    project.judge(&["test", "--time-limit=0.2"]).expect(1, &["0 passed, 2 failed (2 TLE)"]);
    project.sample("b/1", "overflow", "ok");
    project
        .judge(&["test", "--dir=samples/b", "--overflow-checks"])
        .expect(1, &["RE", "attempt to add with overflow"]);
    project.sample("b/1", "deep", "ok");
    project.judge(&["test", "--dir=samples/b", "--memory-limit=16"]).expect(1, &["0 passed"]);
}

#[test]
fn ctrl_c_leaves_no_process_behind() {
    let project = unruly("interrupt", &["litter and wait"]);
    let mut judge =
        project.command(&["test", "--time-limit=600"]).stdout(Stdio::null()).spawn().unwrap();
    eventually(|| project.has("pids"));
    assert!(has_survivors(&project));
    Command::new("sh").args(["-c", &format!("kill -INT {}", judge.id())]).status().unwrap();
    assert_eq!(judge.wait().unwrap().code(), Some(130));
    assert!(!has_survivors(&project));
}
