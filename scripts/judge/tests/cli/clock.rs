//! Whose time is whose. Only Linux can tell a wait for a core or an interactor from any other.
#![cfg(target_os = "linux")]

use crate::project::Project;

const SPIN: &str = "fn spin(ms: u128) { let start = std::time::Instant::now(); while start.elapsed().as_millis() < ms {} }
fn nap(ms: u64) { std::thread::sleep(std::time::Duration::from_millis(ms)) }";

fn solution(name: &str, header: &str, main: &str) -> Project {
    let source = format!(
        "//! - time-limit: 1 s\n{header}\n#![allow(unused)]\nuse std::io::*;\n{SPIN}\nfn main() {{ {main} }}"
    );
    let project = Project::new(name, &format!("--- src/bin/a.rs\n{source}"));
    project.sample("a/1", "", "");
    project
}

fn against(name: &str, main: &str, interactor: &str) -> Project {
    let project = solution(name, "//! - interactor: rust", main);
    let function = format!(
        "pub fn interact(_: &str) -> std::result::Result<(), String> {{ {interactor}; Ok(()) }}"
    );
    project.write("interactors/a.rs", format!("use std::io::*;\n{SPIN}\n{function}"));
    project
}

#[test]
fn waiting_for_its_own_threads_is_its_own_time() {
    let main = "std::thread::scope(|all| for _ in 0..16 { all.spawn(|| spin(400)); }); nap(4000)";
    solution("own-threads", "", main).judge(&["test"]).expect(1, &["1 TLE"]);
}

#[test]
fn a_slow_case_is_run_again_alone_by_every_command() {
    let log = tempfile::NamedTempFile::new().unwrap();
    let main = format!(
        "let mut log = std::fs::File::options().append(true).open({:?}).unwrap();
    log.write_all(b\"<\").unwrap(); spin(1600); log.write_all(b\">\").unwrap();",
        log.path()
    );
    let project = solution("annealing", "", &main);
    project.sample("a/2", "", "");
    for command in ["test", "bundle"] {
        std::fs::write(&log, "").unwrap();
        project.judge(&[command, "a", "--time-limit=2", "--jobs=2"]).expect(0, &[]);
        let runs = std::fs::read_to_string(&log).unwrap();
        assert!(runs.len() == 8 && runs.ends_with("><>"), "{command}: {runs}");
    }
}

#[test]
fn a_slow_reader_is_the_interactors_time() {
    let main = "for _ in 0..4 { stdout().write_all(&vec![b'x'; 1 << 20]).unwrap(); }";
    let project =
        against("slow-reader", main, "nap(1500); stdin().read_to_end(&mut Vec::new()).unwrap()");
    project.judge(&["test"]).expect(0, &[]);
}

#[test]
fn beside_a_reader_thread_a_sleep_is_no_deadlock_and_counts() {
    let main = |rounds, ms| {
        format!(
            "let (send, lines) = std::sync::mpsc::channel();
            std::thread::spawn(move || for line in stdin().lines() {{ send.send(line).ok(); }});
            for _ in 0..{rounds} {{ nap({ms}); println!(); lines.recv().unwrap(); }}"
        )
    };
    let echo = "for _ in stdin().lines() { println!() }";
    against("one-sleep", &main(1, 800), echo).judge(&["test", "--time-limit=9"]).expect(0, &[]);
    against("many-sleeps", &main(100, 40), echo).judge(&["test"]).expect(1, &["time limit"]);
}

#[test]
fn two_writers_that_never_read_are_a_deadlock() {
    let flood = "stdout().write_all(&vec![b'x'; 4 << 20]).unwrap()";
    against("two-writers", flood, flood).judge(&["test"]).expect(1, &["both sides are waiting"]);
}
