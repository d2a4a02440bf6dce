//! Programs that misbehave. Memory and process trees are watched in full only on Linux.
#![cfg(target_os = "linux")]

use crate::project::{ECHO, Project, eventually};
use pretty_assertions::assert_eq;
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
        ("long panic", "RE", "word  is the cause"),
        ("huge panic", "RE", "assertion `left == right` failed"),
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

#[test]
fn waiting_for_a_core_does_not_count() {
    // Beside twelve others on one core, it waits far longer than it works.
    let source = "fn main() {
        let worked = || std::fs::read_to_string(\"/proc/self/schedstat\").unwrap().split(' ').next().unwrap().parse::<u64>().unwrap();
        while worked() < 100_000_000 {}
    }";
    let project = Project::new("busy", &format!("--- src/bin/a.rs\n{source}"));
    project.sample("a/1", "", "");
    project.judge(&["test", "--time-limit=60"]).expect(0, &[]);
    let on_one_core = |program: &str| {
        let mut command = Command::new("taskset");
        command
            .args(["-c", "0", program])
            .current_dir(&project.root)
            .env("CARGO_TARGET_DIR", "target");
        command
    };
    let hogs: Vec<_> =
        (0..12).map(|_| on_one_core("yes").stdout(Stdio::null()).spawn().unwrap()).collect();
    let output = on_one_core(env!("CARGO_BIN_EXE_judge"))
        .args(["test", "--time-limit=0.6"])
        .output()
        .unwrap();
    for mut hog in hogs {
        hog.kill().and_then(|()| hog.wait()).unwrap();
    }
    let shown = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && shown.contains("ms by the clock; it passes on"), "{shown}");
}

#[test]
fn memory_that_processes_share_counts_once() {
    let source = "unsafe extern \"C\" { fn fork() -> i32; }
    fn main() {
        let data = std::hint::black_box(vec![1u8; 60 << 20]);
        unsafe { fork(); fork(); }
        std::thread::sleep(std::time::Duration::from_millis(200));
        drop(data);
    }";
    let project = Project::new("shared", &format!("--- src/bin/a.rs\n{source}"));
    project.sample("a/1", "", "");
    project.judge(&["test", "--memory-limit=100", "--time-limit=60"]).expect(0, &[]);
}

#[test]
fn many_problems_are_reported_in_order_and_all_measured() {
    let binaries: String = (0..300)
        .map(|n| format!("[[bin]]\nname = 'p{n:03}'\npath = 'src/bin/echo.rs'\n"))
        .collect();
    let project = Project::new("many", &format!("{binaries}--- src/bin/echo.rs\n{ECHO}"));
    (0..40).for_each(|case| project.sample(&format!("p299/{case}"), "a", "a"));
    let ran = project.judge(&["test", "--json", "--jobs=4"]).expect(2, &[]);
    let cases =
        ran.stdout.lines().skip(299).map(|line| serde_json::from_str::<Value>(line).unwrap());
    let seen: Vec<_> =
        cases.map(|case| (case["case"].clone(), case["memory_kb"].is_u64())).collect();
    assert_eq!(seen, (0..40).map(|case| (case.to_string().into(), true)).collect::<Vec<_>>());
}

#[test]
fn endless_recursion_is_said_to_be_the_stack_and_a_hoard_is_not() {
    let project = unruly("recursion", &["endless", "hoard"]);
    let test = |case| project.judge(&["test", "--time-limit=60", "--case", case]);
    test("0").expect(1, &["stack"]);
    test("1").expect(1, &["MLE"]).without("stack");
}
