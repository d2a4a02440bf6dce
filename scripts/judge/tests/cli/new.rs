//! `judge new`, `judge listen` and `judge list`.

use crate::project::{Project, SUM_OF_VALUES};
use itertools::Itertools;
use pretty_assertions::assert_eq;
use serde_json::json;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Stdio;

#[test]
fn a_new_problem_runs_and_is_never_overwritten() {
    let project = Project::new("new", "judge-io = { path = '{root}/judge-io' }\n--- src/lib.rs");
    project.judge(&["new", "1068", "--judge=cses"]).expect(0, &["1068.rs"]);
    project.sample("1068/1", "2\n3 4", "7");
    project.fill_in("src/bin/1068.rs", SUM_OF_VALUES);
    project.judge(&["test"]).expect(0, &["1 passed"]);
    project.judge(&["list"]).expect(0, &["1068     cses"]);

    project.write("src/bin/1068.rs", "// My work.");
    project.judge(&["new", "1068"]).expect(2, &["already exists"]);
    assert_eq!(project.read("src/bin/1068.rs"), "// My work.");
    for id in ["../a", "a b", "", "build", "a\"", &"a".repeat(65)] {
        project.judge(&["new", id]).expect(2, &["error"]);
    }
    project.judge(&["new", "https://cses.fi/problemset/task/1068"]).expect(2, &["judge listen"]);
    project.judge(&["new", "b", "--judge=nowhere"]).expect(2, &["unknown judge"]);
    assert_eq!(std::fs::read_dir(project.root.join("src/bin")).unwrap().count(), 1);
}

#[test]
fn each_template_is_a_blank_whose_example_reads_the_input() {
    for (name, judge, crates) in [
        ("std", "cses", ""),
        ("judge_io", "cses", "judge-io.path = '{root}/judge-io'"),
        ("proconio", "cses", "proconio = '0.6'"),
        ("itertools", "atcoder", "itertools = '0.16'\nproconio = '0.6'"),
    ] {
        let project = Project::new(&format!("blank-{name}"), &format!("{crates}\n--- src/lib.rs"));
        project.judge(&["new", "a", "--judge", judge]).expect(0, &[]);
        assert!(project.read("src/bin/a.rs").contains(&format!("use {name}::")), "{name}");
        let build = || project.cargo(&["check", "--offline"]).expect(0, &[]).without("warning");
        build();

        // It fails even where any output would do, and in the same way for any kind of input.
        project.sample("a/1", "d4 b5", "");
        let said = ["RE", "write the solution; the input starts with d4"];
        project.judge(&["test", "a", "--compare=any"]).expect(1, &said);

        project.fill_in("src/bin/a.rs", SUM_OF_VALUES);
        project.sample("a/1", "2\n3 4", "7");
        build();
        project.judge(&["test", "a"]).expect(0, &["1 passed"]);
    }
}

#[test]
fn a_new_test_file_agrees_with_no_solution_until_it_is_filled_in() {
    let crates = "proconio = '0.6'
[dev-dependencies]
judge-kit.path = '{root}/scripts/kit'
proptest = { version = '1', default-features = false, features = ['std'] }
--- src/lib.rs";
    let project = Project::new("blank-test-file", crates);
    project.judge(&["new", "a"]).expect(0, &["created tests/a.rs"]);
    project.fill_in("src/bin/a.rs", SUM_OF_VALUES);
    project.judge(&["stress", "a", "--cases=5"]).expect(2, &["write the brute force"]);

    let blank = project.read("tests/a.rs");
    let todo = blank.lines().find(|line| line.contains("todo!")).unwrap();
    project.write("tests/a.rs", blank.replace(todo, &format!("{SUM_OF_VALUES}.to_string()")));
    project.judge(&["stress", "a", "--cases=5"]).expect(0, &["agrees"]);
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
    assert_eq!(judge.wait().unwrap().code(), Some(2), "one post was refused");

    let header = "//! # D - Knight\n//!\n//! - judge: atcoder\n\
        //! - url: <https://atcoder.jp/contests/abc145/tasks/abc145_d>\n\
        //! - time-limit: 2.5 s\n//! - memory-limit: 1024 MB\n\n";
    assert!(project.read("src/bin/atcoder-abc145-d.rs").starts_with(header));
    for id in solutions(&project) {
        project.fill_in(&format!("src/bin/{id}.rs"), SUM_OF_VALUES);
    }
    project.judge(&["test"]).expect(0, &["x-compile-error/1", "x-compile-error-2/1", "3 passed"]);
}

/// Posts each of `tasks` as one contest, and gives the exit status.
fn listen(project: &Project, tasks: &[serde_json::Value]) -> Option<i32> {
    let mut command = project.command(&["listen", "--port=0", "--once"]);
    let mut judge = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut said = BufReader::new(judge.stdout.take().unwrap()).lines();
    let address = said.next().unwrap().unwrap().split(' ').nth(2).unwrap().to_owned();
    for task in tasks {
        let mut task = task.clone();
        task["batch"] = json!({ "id": "contest", "size": tasks.len() });
        task["tests"] = json!([{ "input": "2\n1 2\n", "output": "3\n" }]);
        let (body, mut stream) = (task.to_string(), TcpStream::connect(&address).unwrap());
        write!(stream, "POST / HTTP/1.1\r\nContent-Length: {}\r\n\r\n{body}", body.len()).unwrap();
        stream.read_to_string(&mut String::new()).unwrap();
    }
    judge.wait().unwrap().code()
}

fn solutions(project: &Project) -> Vec<String> {
    let files = std::fs::read_dir(project.root.join("src/bin")).unwrap();
    files
        .map(|file| file.unwrap().file_name().into_string().unwrap().replace(".rs", ""))
        .sorted()
        .collect()
}

#[test]
fn listen_knows_one_problem_from_another() {
    let project = Project::new("addresses", "--- src/bin/codeforces-7-b.rs\n// Mine.");
    let page = ["A. One", "B. Two", "C1. Three"]
        .map(|name| json!({ "name": name, "url": "https://codeforces.com/contest/7/problems" }));
    assert_eq!(listen(&project, &page), Some(0));
    let again = [
        "codeforces.com/problemset/problem/7/A",
        "codeforc.es/contest/7/problem/A/",
        "codeforces.net/contest/7/problem/A?locale=en",
    ];
    listen(
        &project,
        &again.map(|url| json!({ "name": "A. One", "url": format!("https://{url}") })),
    );
    assert_eq!(solutions(&project), ["codeforces-7-a", "codeforces-7-b", "codeforces-7-c1"]);
    assert_eq!(project.read("src/bin/codeforces-7-b.rs"), "// Mine.\n");
    assert!(
        project.has("samples/codeforces-7-b/1.out") && !project.has("samples/codeforces-7-a/2.in")
    );
}

#[test]
fn listen_sees_through_the_extensions_habits() {
    let project = Project::new("extension", "--- src/lib.rs");
    let timus = "https://acm.timus.ru/problem.aspx?space=1&num=1000";
    let tasks = [
        json!({ "name": "Sum", "url": "https://www.codechef.com/problems/SUM", "memoryLimit": 256, "timeLimit": 500 }),
        json!({ "name": "C - Line", "url": "https://atcoder.jp/contests/abc102/tasks/arc100_a" }),
        json!({ "name": "Plus", "url": timus }),
        json!({ "name": "Summa", "url": format!("{timus}&locale=ru") }),
        json!({ "name": "Knights", "url": "https://jutge.org/problems/P1_en" }),
        json!({ "name": "Cavalls", "url": "https://jutge.org/problems/P1_ca" }),
    ];
    listen(&project, &tasks);
    assert_eq!(solutions(&project), ["atcoder-abc102-c", "codechef-sum", "jutge-p1", "timus-plus"]);
    let header = project.read("src/bin/codechef-sum.rs");
    assert!(header.contains("time-limit: 0.5 s") && !header.contains("memory-limit"), "{header}");
}

#[test]
fn listen_names_any_title_and_keeps_files_and_interaction() {
    let project = Project::new("titles", "--- src/lib.rs");
    let long = "word ".repeat(20) + "F";
    let mut tasks = ["Pe\u{f5}es", "\u{41a}\u{43e}\u{43d}\u{44c}", &long, "Build"]
        .map(|name| json!({ "name": name }));
    tasks[0]["input"] = json!({ "type": "file", "fileName": "cow.in" });
    tasks[0]["output"] = json!({ "type": "file", "fileName": "cow.out" });
    tasks[1]["interactive"] = true.into();
    assert_eq!(listen(&project, &tasks), Some(0));
    assert_eq!(solutions(&project), ["build-problem", "kon", "peoes", &("word-".repeat(11) + "f")]);
    assert!(
        project.read("src/bin/peoes.rs").contains("//! - input: cow.in\n//! - output: cow.out\n")
    );
    let dialogue = "judge prints:\n\n    2\n    1 2\n\nThe solution prints:\n\n    3\n";
    assert!(project.read("samples/kon/dialogue.md").ends_with(dialogue));
    project.judge(&["test", "kon"]).expect(2, &["no samples: `judge add` one"]).without("dialogue");
    assert_eq!(listen(&project, &tasks[1..2]), Some(2), "it is there already");
    project.judge_reading(&["add", "kon"], "7").expect(0, &[]);
    project.judge(&["test", "kon"]).expect(2, &["FAIL  kon/added-1", "the interactor failed"]);
    project.judge(&["bundle", "kon"]).expect(0, &["not run, since it is interactive"]);
}

#[test]
fn a_new_solution_has_a_case_folder_of_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let season = Project::outside(&folder, "--- one/.keep\n--- two/.keep\n--- three/a.rs");
    season.judge(&["new", "a"]).expect(0, &["created samples/a"]);
    std::fs::remove_file(season.root.join("a.rs")).unwrap();
    season.within("one").judge(&["new", "a"]).expect(0, &["created samples/a"]);
    for contest in ["two", "three"] {
        assert_eq!(listen(&season.within(contest), &[json!({ "name": "A" })]), Some(0));
        assert!(season.has(&format!("{contest}/samples/a/1.in")));
    }
    assert!(season.has("one/samples/a") && !season.has("samples/a/1.in"));
    season.judge(&["new", "a"]).expect(0, &["is there already"]).without("created samples");
}

#[test]
fn a_new_solution_hides_none_that_has_a_folder() {
    let folder = tempfile::tempdir().unwrap();
    let project = Project::outside(&folder, "--- a/main.rs\n--- b/src/main.rs");
    for id in ["a", "b"] {
        project.judge(&["new", id]).expect(2, &["main.rs already exists"]);
    }
}

#[test]
fn cases_that_were_left_behind_are_not_taken_in_silence() {
    let folder = tempfile::tempdir().unwrap();
    let project = Project::outside(&folder, "--- old/d.rs");
    for id in ["a", "b", "d"] {
        project.sample(&format!("{id}/1"), "other", "problem");
    }
    project.sample("c/1", "2\n1 2\n", "3\n");
    project.judge(&["new", "a"]).expect(0, &["samples/a is there already, with 1 case"]);
    project.judge(&["new", "d"]).expect(2, &["samples/d is for the cases of old/d.rs"]);
    assert_eq!(listen(&project, &["B", "C"].map(|name| json!({ "name": name }))), Some(0));
    assert!(project.has("samples/b-2/1.in") && !project.has("samples/b/2.in"));
    assert!(project.has("c.rs") && !project.has("samples/c/2.in"));
}

/// A workspace with the members `r1` and `r2`, each with one of these sources.
fn two_rounds(folder: &tempfile::TempDir, sources: [&str; 2]) -> Project {
    let mut files = String::from("--- Cargo.toml\n[workspace]\nmembers = ['r1', 'r2']");
    for (round, source) in ["r1", "r2"].into_iter().zip(sources) {
        files += &format!("\n--- {round}/Cargo.toml\n[package]\nname = '{round}'");
        files += &format!("\n--- {round}/{source}\nfn main() {{}}");
    }
    Project::outside(folder, &files)
}

#[test]
fn two_packages_of_a_workspace_do_not_share_a_case_folder() {
    let folder = tempfile::tempdir().unwrap();
    let project = two_rounds(&folder, ["src/bin/z.rs", "src/bin/z.rs"]);
    project.within("r1").judge_reading(&["add", "z"], "1").expect(0, &[]);
    assert!(project.has("r1/samples/z/added-1.in"));
    for round in ["r1", "r2"] {
        project.within(round).judge(&["new", "a"]).expect(0, &[]);
        assert!(project.has(&format!("{round}/samples/a")));
    }
}

#[test]
fn a_case_folder_that_two_solutions_read_gets_a_warning() {
    let folder = tempfile::tempdir().unwrap();
    let project = two_rounds(&folder, ["src/bin/z.rs", "src/bin/z.rs"]);
    project.sample("z/1", "", "");
    project.within("r2").judge(&["test", "z"]).expect(0, &["r1/src/bin/z.rs reads", "1 passed"]);
}

#[test]
fn a_contests_first_solution_goes_into_its_own_package() {
    let folder = tempfile::tempdir().unwrap();
    let project = two_rounds(&folder, ["src/bin/z.rs", "src/main.rs"]);
    project.within("r2").judge(&["new", "a"]).expect(0, &[]);
    assert!(project.has("r2/src/bin/a.rs"));
}

#[test]
fn a_round_is_known_by_its_letters() {
    let round = |contest: u32| {
        let url = format!("https://codeforces.com/contest/{contest}/problems");
        ["A. One", "C. Three", "F. Six"].map(|name| json!({ "name": name, "url": url }))
    };
    let folder = tempfile::tempdir().unwrap();
    let project = Project::outside(&folder, "--- .keep");
    project.judge(&["init"]).expect(0, &[]);
    assert_eq!(listen(&project, &round(2100)), Some(0));
    for path in ["codeforces-2100-a.rs", "codeforces-2100-c.rs"] {
        project.fill_in(path, SUM_OF_VALUES);
    }
    project.judge(&["test", "c"]).expect(0, &["codeforces-2100-c/1"]);
    project.judge(&["test", "2100a"]).expect(0, &["codeforces-2100-a/1"]);

    project.write("judges.toml", "['*']\nby-letter = true");
    assert_eq!(listen(&project, &round(2101)), Some(0));
    assert!(project.has("codeforces-2101/samples/f/1.out"));
    for path in ["codeforces-2101/a.rs", "codeforces-2101/f.rs"] {
        project.fill_in(path, SUM_OF_VALUES);
    }
    project.within("codeforces-2101").judge(&["test", "a"]).expect(0, &["AC", " a/1"]);
    project.judge(&["test", "2101f"]).expect(0, &[" f/1"]);
}

#[test]
fn hacker_cup_is_on_stdin_and_aizus_arena_has_many_problems() {
    let project = Project::new("sites", "--- src/lib.rs");
    let arena = |letter| {
        let url =
            format!("https://onlinejudge.u-aizu.ac.jp/services/room.html#Cup/problems/{letter}");
        json!({ "name": "Same", "url": url })
    };
    let (input, output) = (
        json!({ "type": "regex", "pattern": "a.*" }),
        json!({ "type": "file", "fileName": "a.txt" }),
    );
    let cup = json!({ "name": "Cup", "input": input, "output": output });
    assert_eq!(listen(&project, &[arena("A"), arena("B"), cup]), Some(0));
    assert_eq!(solutions(&project), ["aoj-cup-a", "aoj-cup-b", "cup"]);
    project.fill_in("src/bin/cup.rs", SUM_OF_VALUES);
    project.judge(&["test", "cup"]).expect(0, &["1 passed"]);
}

#[test]
fn listen_answers_wherever_localhost_is_and_ignores_polling() {
    let project = Project::new("polling", "--- src/lib.rs");
    let mut command = project.command(&["listen", "--port=0", "--once"]);
    let mut judge = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut said = BufReader::new(judge.stdout.take().unwrap()).lines();
    let first = said.next().unwrap().unwrap();
    let port: u16 = first.split([' ', ':']).nth(3).unwrap().parse().unwrap();
    let host = if TcpListener::bind(("::1", 0)).is_ok() { "::1" } else { "127.0.0.1" };
    let body = r#"{ "name": "A", "tests": [{ "input": "", "output": "" }] }"#;
    let post = format!("POST / HTTP/1.1\r\nContent-Length: {}\r\n\r\n{body}", body.len());
    for request in ["GET /getSubmit HTTP/1.1\r\n\r\n", &post] {
        let mut stream = TcpStream::connect((host, port)).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        stream.read_to_string(&mut String::new()).unwrap();
    }
    let said = said.map(Result::unwrap).collect_vec();
    assert_eq!(said, ["created src/bin/a.rs", "saved 1 sample in samples/a"]);
    assert_eq!(String::from_utf8(judge.wait_with_output().unwrap().stderr).unwrap(), "");
}

#[test]
fn new_takes_several_ids_and_the_users_templates() {
    let project = Project::new(
        "templates",
        "itertools = '0.16'\nproconio = '0.6'\n--- src/lib.rs\n--- mine.txt\n//! - time-limit: 3 s\nfn main() {} // mine",
    );
    project.judge(&["new", "a", "b", "--judge=atcoder"]).expect(0, &["a.rs", "b.rs"]);
    assert!(
        project.read("src/bin/b.rs").contains("use itertools::Itertools;\nuse proconio::input;")
    );
    project.judge(&["new", "c", "a"]).expect(2, &["already exists"]);
    assert!(!project.has("src/bin/c.rs"));
    project.write("judges.toml", "['*']\ntemplate = 'mine.txt'\n[cses]\ntemplate = 'gone.txt'");
    project.judge(&["new", "c"]).expect(0, &[]);
    assert_eq!(
        project.read("src/bin/c.rs"),
        "//! # c\n//!\n//! - judge: atcoder\n//! - time-limit: 3 s\n//! - memory-limit: 1024 MB\n\nfn main() {} // mine\n"
    );
    project.judge(&["new", "d", "--judge=cses"]).expect(2, &["gone.txt"]);
}

#[test]
fn update_changes_only_the_table() {
    let project = Project::new("update", "--- src/bin/a.rs\n//! - technique: sums\nfn main() {}");
    let page = |table: &str| {
        format!("\u{feff}above\r\n<!-- problems -->\r\n{table}<!-- /problems -->\r\nbelow\n")
    };
    project.write("docs/list.md", page("old\r\n"));
    project.judge(&["list", "--update=docs/list.md"]).expect(0, &[]);
    let table = "| problem | title | technique | complexity |\r\n|---|---|---|---|\r\n| [a](../src/bin/a.rs) |  | sums | - |\r\n";
    assert_eq!(project.read("docs/list.md"), page(table));
}

#[test]
fn the_guides_table_is_up_to_date() {
    let root =
        std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").canonicalize().unwrap();
    let page = std::fs::read_to_string(root.join("docs/guide/README.md")).unwrap();
    let project = Project::new("readme", "");
    project.write("README.md", &page);
    let manifest = format!("--manifest-path={}", root.join("Cargo.toml").display());
    project.judge(&[&manifest, "list", "--update=README.md"]).expect(0, &[]);
    // The copy's links lead from where it lies.
    let way = pathdiff::diff_paths(&root, project.root.canonicalize().unwrap()).unwrap();
    let updated = project.read("README.md").replace(&format!("]({}/", way.display()), "](../../");
    assert_eq!(page, updated, "run `cargo judge list --update docs/guide/README.md`");
}

#[test]
fn every_command_has_an_example_and_a_completion() {
    let project = Project::new("help", "");
    let completions = project.judge(&["completions", "bash"]).expect(0, &[]).stdout;
    for command in [
        "test",
        "bundle",
        "stress",
        "init",
        "add",
        "new",
        "listen",
        "run",
        "list",
        "practice",
        "hint",
        "completions",
    ] {
        project.judge(&[command, "--help"]).expect(0, &["Example", &format!(" judge {command}")]);
        assert!(completions.contains(&format!("judge,{command})")), "{command}");
    }
}
