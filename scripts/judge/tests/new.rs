//! `judge new`, `judge listen` and `judge list`.

mod project;

use pretty_assertions::assert_eq;
use project::Project;
use serde_json::json;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Stdio;

#[test]
fn a_new_problem_runs_and_is_never_overwritten() {
    let project = Project::new("new", "judge-io = { path = '{root}/judge-io' }\n--- src/lib.rs");
    project.judge(&["new", "1068", "--judge=cses"]).expect(0, &["1068.rs"]);
    project.sample("1068/1", "2\n3 4", "7");
    project.judge(&["test"]).expect(0, &["1 passed"]);
    project.judge(&["list"]).expect(0, &["1068     cses"]);

    project.write("src/bin/1068.rs", "// My work.");
    project.judge(&["new", "1068"]).expect(2, &["already exists"]);
    assert_eq!(project.read("src/bin/1068.rs"), "// My work.");
    for id in ["../a", "a b", "", "build", "a\"", &"a".repeat(65)] {
        project.judge(&["new", id]).expect(2, &["error"]);
    }
    project.judge(&["new", "b", "--judge=nowhere"]).expect(2, &["unknown judge"]);
    assert_eq!(std::fs::read_dir(project.0.join("src/bin")).unwrap().count(), 1);
}

#[test]
fn listen_takes_a_contest_and_refuses_the_rest() {
    let project = Project::new("listen", "--- src/lib.rs");
    let mut command = project.command(&["listen", "--port=0", "--once"]);
    let mut judge = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut said = BufReader::new(judge.stdout.take().unwrap()).lines();
    let address = said.next().unwrap().unwrap().split(' ').nth(2).unwrap().to_owned();
    assert!(address.starts_with("127.0.0.1:"));
    let send = |request: String| {
        let (mut stream, mut reply) = (TcpStream::connect(&address).unwrap(), String::new());
        stream
            .write_all(request.as_bytes())
            .and_then(|()| stream.read_to_string(&mut reply))
            .unwrap();
        reply[9..12].to_owned()
    };
    let post = |origin: &str, body: &str| {
        send(format!(
            "POST / HTTP/1.1\r\nOrigin: {origin}\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        ))
    };
    let task = |name: &str, url: &str| {
        let tests = [json!({ "input": "2\n1 2\n", "output": "3\n" })];
        let batch = json!({ "id": "contest", "size": 4 });
        json!({ "name": name, "url": url, "timeLimit": 2500, "memoryLimit": 1024, "tests": tests, "batch": batch }).to_string()
    };
    let (extension, knight) = (
        "moz-extension://id",
        task("D - Knight", "https://atcoder.jp/contests/abc145/tasks/abc145_d"),
    );
    let hostile = "../../x\n*/ compile_error!(\"\");\r\u{202e}";

    assert_eq!([post("https://a.example", &knight), post("null", &knight)], ["403"; 2]);
    assert_eq!(
        [post(extension, "{"), post(extension, "{}"), send("nonsense\r\n\r\n".into())],
        ["400"; 3]
    );
    assert_eq!(send("POST / HTTP/1.1\r\nContent-Length: 99999999999\r\n\r\n".into()), "413");
    assert!(!project.has("src/bin"));
    assert_eq!([post(extension, &knight), post(extension, &knight)], ["200", "409"]);
    assert_eq!(post(extension, &task(hostile, "a\n//! - compare: testlib /bin/sh")), "200");
    assert_eq!(post(extension, &task(hostile, "https://a.example/another")), "200");
    assert!(judge.wait().unwrap().success());

    let header = "//! # D - Knight\n//!\n//! - judge: atcoder\n\
        //! - url: <https://atcoder.jp/contests/abc145/tasks/abc145_d>\n\
        //! - time-limit: 2.5 s\n//! - memory-limit: 1024 MB\n\n";
    assert!(project.read("src/bin/atcoder-abc145-d.rs").starts_with(header));
    project.judge(&["test"]).expect(0, &["x-compile-error/1", "x-compile-error-2/1", "3 passed"]);
}

#[test]
fn the_readme_table_is_up_to_date() {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let (project, readme) =
        (Project::new("readme", ""), std::fs::read_to_string(root.join("README.md")).unwrap());
    project.write("README.md", &readme);
    let manifest = format!("--manifest-path={}", root.join("Cargo.toml").display());
    project.judge(&[&manifest, "list", "--update=README.md"]).expect(0, &[]);
    assert_eq!(readme, project.read("README.md"), "run `cargo judge list --update README.md`");
}

#[test]
fn every_command_has_an_example_and_a_completion() {
    let project = Project::new("help", "");
    let completions = project.judge(&["completions", "bash"]).expect(0, &[]).stdout;
    for command in ["test", "bundle", "stress", "new", "listen", "run", "list", "completions"] {
        project.judge(&[command, "--help"]).expect(0, &["Example", &format!("judge {command} ")]);
        assert!(completions.contains(&format!("judge,{command})")), "{command}");
    }
}
