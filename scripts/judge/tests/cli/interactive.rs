//! Interactors: each protocol, and each way for a dialogue to go wrong.
#![cfg(target_os = "linux")]

use crate::project::Project;
use pretty_assertions::assert_eq;
use serde_json::Value;

/// The judge passes the case's first word on, and wants `ok` back.
const FILES: &str = r#"--- src/bin/a.rs
//! - interactor: rust
//! - time-limit: 1 s
//! - output-limit: 1 MB
use std::io::{Write, stdin, stdout};
fn main() {
    let mut lines = stdin().lines();
    match lines.next().unwrap().unwrap().as_str() {
        "wrong" => { println!("no"); lines.next().unwrap().unwrap(); }
        "unflushed" => { let mut out = std::io::BufWriter::new(stdout()); writeln!(out, "ok").unwrap(); lines.next(); }
        "to the end" => println!("{}", lines.count()),
        "crash" => panic!("fell over"),
        "spin" => loop {},
        "flood" => loop { print!("okokokokok") },
        _ => println!("ok"),
    }
}
--- interactors/a.rs
pub fn interact(input: &str) -> Result<(), String> {
    match input.trim() {
        "judge crashes" => panic!("a bad case"),
        "judge hangs" => loop { std::thread::park() },
        "judge is slow" => std::thread::sleep(std::time::Duration::from_millis(1500)),
        _ => {}
    }
    println!("{}", input.trim());
    let reply = std::io::stdin().lines().next().ok_or("no reply")?.unwrap();
    if reply == "ok" { Ok(()) } else { Err(format!("{reply} is not ok")) }
}"#;

#[test]
fn verdicts_come_in_kattiss_order() {
    let expected = [
        ("right", "AC", ""),
        ("judge is slow", "AC", ""),
        ("wrong", "WA", "< wrong\n    > no\nthe whole dialogue: "),
        ("unflushed", "TLE", "both sides are waiting; check that the solution flushes"),
        ("to the end", "TLE", "it may also be reading to the end of the input"),
        ("crash", "RE", "fell over"),
        ("spin", "TLE", "time limit"),
        ("flood", "OLE", ""),
        ("judge crashes", "FAIL", "a bad case"),
        ("judge hangs", "FAIL", "still running"),
    ];
    let project = Project::new("interactive", FILES);
    for (number, (case, ..)) in expected.iter().enumerate() {
        project.write(&format!("samples/a/{number}.in"), case);
    }
    let ran = project.judge(&["test", "--json"]).expect(2, &[]);
    assert_eq!(ran.stdout.lines().count(), expected.len());
    for (line, (case, verdict, reason)) in ran.stdout.lines().zip(expected) {
        let found: Value = serde_json::from_str(line).unwrap();
        assert!(
            found["verdict"] == verdict && found["report"].as_str().unwrap().contains(reason),
            "{case}: {found}"
        );
    }
    assert_eq!(project.read("target/judge/dialogues/a/2.interaction"), "<wrong\n>no\n");
    project.write("hard/1.in", "unflushed");
    project.judge(&["bundle", "a", "--dir=hard"]).expect(1, &["flushes"]);
    project
        .judge(&["stress", "a", "--gen", "sh -c 'echo wrong'"])
        .expect(1, &["no is not ok", "saved as"]);
}

#[test]
fn testlib_and_kattis_interactors_with_arguments_and_a_checker() {
    let project = Project::new("protocols", FILES);
    project.sample("a/1", "right", "ok");
    project.write("testlib.sh", "cat \"$1\"; echo; read reply; echo $reply$4 > \"$2\"");
    project.write("kattis.sh", "cat \"$1\"; echo; read reply; [ $reply = $4 ] && exit 42; echo not $4 > \"$3/judgemessage.txt\"; exit 43");
    project.judge(&["test", "--interactor=kattis sh kattis.sh ok"]).expect(0, &[]);
    project.judge(&["test", "--interactor=kattis sh kattis.sh fine"]).expect(1, &["not fine"]);
    project
        .judge(&["test", "--interactor=testlib sh testlib.sh", "--compare=tokens"])
        .expect(0, &[]);
    project
        .judge(&["test", "--interactor=testlib sh testlib.sh ay", "--compare=tokens"])
        .expect(1, &["okay"]);
}

#[test]
fn proconio_beside_read_line_plays_alike_in_a_bundle() {
    let files = r#"proconio = '0.6'
--- src/bin/a.rs
//! - interactor: rust
fn main() {
    for _ in 0..2 {
        proconio::input! { number: u32 }
        println!("{number}?");
        let mut name = String::new();
        std::io::stdin().read_line(&mut name).unwrap();
        println!("{}?", name.trim_end());
    }
}
--- interactors/a.rs
pub fn interact(input: &str) -> Result<(), String> {
    for line in input.lines() {
        println!("{line}");
        let reply = std::io::stdin().lines().next().ok_or("no reply")?.unwrap();
        if reply != format!("{line}?") { return Err(reply) }
    }
    Ok(())
}"#;
    let project = Project::new("beside-read-line", files);
    project.write("samples/a/1.in", "1\nAna Maria\n2\nRui\n");
    project.judge(&["test"]).expect(0, &["1 passed"]);
    project.judge(&["bundle", "a", "-o", "-"]).expect(0, &["mod judge_io", "passed its sample"]);
}
