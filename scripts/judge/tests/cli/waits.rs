//! Other people's crates are built once, and beforehand.

use crate::project::{Project, Ran, SORTED_VALUES, eventually, printing};
use pretty_assertions::assert_eq;
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::Stdio;
use std::time::{Duration, SystemTime};
use walkdir::WalkDir;

/// Every path below the project or in its cache.
fn paths(project: &Project) -> BTreeSet<String> {
    let files = [&project.root, &project.cache].into_iter().flat_map(WalkDir::new).flatten();
    files.map(|file| file.path().to_string_lossy().into_owned()).collect()
}

/// Every build there of a published crate.
fn builds_of(name: &str, project: &Project) -> BTreeSet<String> {
    let mut builds = paths(project);
    builds.retain(|path| path.contains(&format!("lib{name}-")) && path.ends_with(".rlib"));
    builds
}

const SUMS: &str = "--- Cargo.toml
[package]\nname = 'demo'\nedition = '2024'
[dependencies]\nitertools = '0.16'\nnear = { path = '../near' }
[profile.release.package.'far@0.0.0']\nopt-level = 2
--- ../near/Cargo.toml\n[package]\nname = 'near'\n[dependencies]\nfar = { path = '../far' }
--- ../near/src/lib.rs\npub extern crate far;
--- ../far/Cargo.toml\n[package]\nname = 'far'
--- ../far/src/lib.rs
#[inline(never)] pub fn twice(n: u8) -> u8 { debug_assert!(n > 0, \"not zero\"); n * 2 }
--- src/bin/a.rs
use itertools::Itertools;
fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers = input.split_whitespace().map(|word| word.parse().unwrap());
    print!(\"{}\", numbers.map(near::far::twice).sum1::<u8>().unwrap());
}
--- samples/a/library.in\n200\n--- samples/a/library.out\n144
--- samples/a/generic.in\n100 100\n--- samples/a/generic.out\n144
--- samples/a/zero.in\n0\n--- samples/a/zero.out\n0";

#[test]
fn checks_reach_all_of_the_users_packages_and_rebuild_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let project = Project::outside(&folder, SUMS);
    let overflows = ["multiply with overflow", "add with overflow"];
    // There is no Cargo.lock yet.
    project.judge(&["test", "--overflow-checks"]).expect(1, &overflows).without("not zero");
    project.judge(&["test"]).expect(0, &["3 passed"]);
    project.judge(&["test", "--debug"]).expect(1, &overflows).expect(1, &["not zero", "a.rs:5"]);
    project.judge(&["test"]).expect(0, &["3 passed"]);
    assert_eq!(builds_of("itertools", &project).len(), 1);
}

#[test]
#[ignore = "downloads crates"]
fn an_overflow_in_nums_lcm_is_seen() {
    let main = printing("num::integer::lcm(std::hint::black_box(200u8), 199)");
    let project = Project::new("lcm", &format!("num = '0.4'\n--- src/bin/a.rs\n{main}"));
    // 200 x 199 = 155 x 256 + 120.
    project.sample("a/1", "", "120");
    // A bundle has num's text in it, or else uses the judge's own num.
    project.write("judges.toml", "[home]\neditions = [2024]\ncrates.num = '0.4'");
    for (command, judge) in [("test", "local"), ("bundle", "local"), ("bundle", "home")] {
        project.judge(&[command, "a", "--judge", judge]).expect(0, &[]);
        for flag in ["--overflow-checks", "--debug"] {
            project
                .judge(&[command, "a", "--judge", judge, flag])
                .expect(1, &["multiply with overflow"]);
        }
    }
}

#[test]
fn checks_reach_a_library_when_cargo_lock_is_elsewhere() {
    let folder = tempfile::tempdir().unwrap();
    let project = Project::outside(&folder, SUMS);
    let settings = "unstable.lockfile-path = true\nresolver.lockfile-path = 'away/Cargo.lock'";
    project.write(".cargo/config.toml", settings);
    let mut test = project.command(&["test", "--overflow-checks"]);
    Ran::of(test.env("RUSTC_BOOTSTRAP", "1")).expect(1, &["multiply with overflow"]);
}

#[test]
fn checks_reach_a_library_that_cargos_settings_name() {
    let settings = "--- .cargo/config.toml
paths = ['../mine']\n[profile.release.package.'either@1.99.0']\nopt-level = 2
--- ../mine/Cargo.toml\n[package]\nname = 'either'\nversion = '1.99.0'
--- ../mine/src/lib.rs\n#[inline(never)] pub fn twice(n: u8) -> u8 { n * 2 }
--- Cargo.toml\n[package]\nname = 'demo'\nedition = '2024'
[dependencies]\neither = { version = '1', default-features = false }";
    let folder = tempfile::tempdir().unwrap();
    let project = Project::outside(&folder, settings);
    project.write("src/bin/a.rs", printing("either::twice(std::hint::black_box(200))"));
    project.sample("a/1", "", "144");
    project.judge(&["test"]).expect(0, &["1 passed"]);
    for flag in ["--overflow-checks", "--debug"] {
        project.judge(&["test", flag]).expect(1, &["multiply with overflow"]);
    }
}

#[test]
fn rustflags_that_undo_a_check_are_an_error() {
    let main = printing("std::hint::black_box(200u8) * 2");
    let project = Project::new("undone-checks", &format!("--- src/bin/a.rs\n{main}"));
    project.sample("a/1", "", "144");
    let test = |check: &str, rustflags: &str| {
        project.write(".cargo/config.toml", format!("build.rustflags = '{rustflags}'"));
        project.judge(&["test", check])
    };
    for off in ["-C overflow-checks=off", "-Coverflow_checks=n", "--codegen=overflow-checks=false"]
    {
        test("--overflow-checks", off).expect(2, &["`overflow-checks` is turned off"]);
    }
    project.judge(&["test"]).expect(0, &["1 passed"]);
    test("--debug", "-Cdebug-assertions=no").expect(2, &["`debug-assertions` is turned off"]);
    for harmless in ["-Cdebug-assertions=no", "-Coverflow-checks=off -Coverflow-checks"] {
        test("--overflow-checks", harmless).expect(1, &["multiply with overflow"]);
    }
}

#[test]
fn checks_reach_the_brute_force_and_not_the_generator() {
    let wraps = printing("std::hint::black_box(200u8) * 2");
    let files = format!("--- src/bin/a.rs\n{}\n--- src/bin/wraps.rs\n{wraps}", printing("144"));
    let project = Project::new("checked-helpers", &files);
    project.write("src/bin/plain.rs", printing("144"));
    let stress = |generator, brute| {
        let options = ["--overflow-checks", "--cases=2", "--gen", generator, "--brute", brute];
        project.judge(&[&["stress", "a"][..], &options].concat())
    };
    stress("wraps", "plain").expect(0, &[]);
    stress("plain", "wraps").expect(2, &["the brute force", "multiply with overflow"]);
}

/// A judge that has two crates, and whatever compiler is installed.
const HOME_JUDGE: &str = "--- judges.toml
[home]\neditions = [2024]\n[home.crates]\nitertools = '0.16'\nproconio = '0.6'
[home.features]\nproconio = ['derive']";

const SORTS: &str = "//! - judge: home\n//! - compare: checker
use itertools::Itertools;
fn main() { proconio::input! { all: [u8] } print!(\"{}\", all.iter().sorted().join(\" \")) }";

const CHECKER: &str = "use itertools::Itertools;
pub fn check(_: &str, output: &str, answer: &str) -> Result<(), String> {
    if output.split(' ').join(\"\") == answer.trim() { Ok(()) } else { Err(\"no\".into()) }
}";

#[test]
fn what_init_builds_serves_every_command() {
    let folder = tempfile::tempdir().unwrap();
    let project = Project::outside(&folder, HOME_JUDGE);
    project.judge(&["init", "--judge=home"]).expect(0, &["crates are built"]).without("warning");
    let builds = || ["itertools", "proconio"].map(|name| builds_of(name, &project));
    let prepared = builds();
    assert_eq!(prepared.each_ref().map(BTreeSet::len), [1, 1]);

    project.write("a.rs", SORTS);
    project.write("checkers/a.rs", CHECKER);
    project.sample("a/1", "2 2 1", "12");
    for _listed_in_the_manifest in [false, true] {
        for command in [&["test", "a"][..], &["test", "a", "--debug"], &["bundle", "a"]] {
            project.judge(command).expect(0, &["passed"]);
            assert_eq!(builds(), prepared, "{command:?}");
        }
        project.judge(&["init"]).expect(0, &["crates are built"]);
    }
}

#[test]
#[ignore = "needs Cargo 1.89 in OLD_CARGO"]
fn init_builds_the_judges_crates_with_the_judges_compiler() {
    let cargo = std::env::var_os("OLD_CARGO").unwrap();
    let rustc = Path::new(&cargo).with_file_name("rustc");
    let folder = tempfile::tempdir().unwrap();
    let project = Project::outside(&folder, "--- .keep");
    let judge = |words: &[&str]| Ran::of(project.command(words).env("JUDGE_RUSTC", &rustc));
    judge(&["new", "a", "--judge=atcoder"]).expect(0, &[]);
    judge(&["init", "--judge=codeforces"]).expect(0, &["crates are built"]);
    let prepared = builds_of("proconio", &project);
    assert_eq!(prepared.len(), 2);
    project.sample("a/1", "2 2 1", "1 2");
    project.fill_in("a.rs", SORTED_VALUES);
    judge(&["bundle", "a"]).expect(0, &["ready for atcoder", "passed its sample"]);
    assert_eq!(builds_of("proconio", &project), prepared);
}

#[test]
fn a_feature_that_the_judge_lacks_is_not_taken_from_cargos_build() {
    let files = "proconio = { version = '0.6', features = ['derive'] }
--- judges.toml\n[bare]\neditions = [2024]\ncrates.proconio = '0.6'\nfeatures.proconio = []
--- src/bin/a.rs\n#[proconio::fastout]\nfn main() { print!(\"1\") }";
    let project = Project::new("judges-features", files);
    project.sample("a/1", "", "1");
    project.judge(&["test", "a"]).expect(0, &[]);
    project.judge(&["bundle", "a", "--judge=bare"]).expect(1, &["does not compile", "fastout"]);
}

#[test]
fn init_keeps_its_builds_while_the_library_does_not_compile() {
    let folder = tempfile::tempdir().unwrap();
    let project = Project::outside(&folder, "--- .keep");
    project.judge(&["init"]).expect(0, &["crates are built"]);
    let prepared = builds_of("itertools", &project);
    project.write("src/lib.rs", "pub fn half_written( {");
    let ran = project.judge(&["init"]);
    ran.expect(0, &["not all built", "unclosed delimiter"]).without("crates are built");
    assert_eq!(builds_of("itertools", &project), prepared);
}

#[test]
fn init_with_no_network_says_what_is_left() {
    let folder = tempfile::tempdir().unwrap();
    let project = Project::outside(&folder, &format!("--- a.rs\n{}", printing("1")));
    project.sample("a/1", "", "1");
    let mut offline = project.command(&["init"]);
    offline.env("CARGO_HOME", folder.path().join("no crates")).env("CARGO_NET_OFFLINE", "true");
    Ran::of(&mut offline).expect(0, &["took in a.rs", "not all built", "offline"]);
    project.judge(&["test"]).expect(0, &["1 passed"]);
}

#[test]
fn listen_builds_while_it_waits_and_lone_files_share_that() {
    let folder = tempfile::tempdir().unwrap();
    let project = Project::outside(&folder, "--- .keep\n--- ../next week/.keep");
    let mut command = project.command(&["listen", "--port=0", "--once"]);
    let mut judge = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut said = BufReader::new(judge.stdout.take().unwrap()).lines();
    let address = said.next().unwrap().unwrap().split(' ').nth(2).unwrap().to_owned();
    let builds = || ["itertools", "proconio"].map(|name| builds_of(name, &project).len());
    eventually(|| builds() == [1, 1] && paths(&project).iter().any(|it| it.ends_with("code.txt")));

    let body = r#"{"name": "Sum", "tests": [{"input": "2 1 2", "output": "3"}]}"#;
    let mut stream = TcpStream::connect(address).unwrap();
    write!(stream, "POST / HTTP/1.1\r\nContent-Length: {}\r\n\r\n{body}", body.len()).unwrap();
    stream.read_to_string(&mut String::new()).unwrap();
    assert!(judge.wait().unwrap().success());

    // The versions are those of the first build, so the registry is not asked again.
    let later = project.within("../next week");
    later.write("a.rs", SORTS.replace("//!", "//"));
    later.sample("a/1", "2 2 1", "1 2");
    let mut test = later.command(&["test", "a"]);
    Ran::of(test.env("CARGO_NET_OFFLINE", "true")).expect(0, &["1 passed"]);
    assert_eq!(builds(), [1, 1]);
}

/// Makes all that is in the cache seem this many days older.
fn let_days_pass(project: &Project, days: u64) {
    let marks = WalkDir::new(&project.cache).into_iter().flatten();
    for mark in marks.filter(|file| file.file_name() == ".used") {
        let was: SystemTime = mark.metadata().unwrap().modified().unwrap();
        let file = File::options().write(true).open(mark.path()).unwrap();
        file.set_modified(was - Duration::from_secs(days * 86_400)).unwrap();
    }
}

#[test]
fn the_cache_drops_what_is_a_month_old_and_may_be_deleted() {
    let folder = tempfile::tempdir().unwrap();
    let project = Project::outside(&folder, "--- .keep");
    for (contest, id) in [("now", "daily"), ("now", "stale"), ("old", "edited"), ("old", "gone")] {
        let contest = project.within(contest);
        contest.write(&format!("{id}.rs"), printing("1"));
        contest.sample(&format!("{id}/1"), "", "1");
        contest.judge(&["bundle", id]).expect(0, &[]);
    }
    let cached = |part: &str| {
        let mut found = paths(&project);
        found.retain(|path| Path::new(path).starts_with(&project.cache) && path.contains(part));
        found
    };
    let edited = cached("edited").into_iter().find(|path| path.ends_with("main.rs")).unwrap();
    fs::write(&edited, "// Mine.").unwrap();
    project.write("../cache/judge/build-notes/mine.txt", "");
    for folder in ["build-notes", "build-1.70.0"] {
        project.write(&format!("../cache/judge/{folder}/.used"), "");
    }
    let old_place = Path::new(&edited).ancestors().nth(3).unwrap();
    fs::copy(old_place.join("submit/gone/main.rs"), old_place.join("copy.rs")).unwrap();

    let now = project.within("now");
    let_days_pass(&project, 20);
    now.judge(&["test", "daily"]).expect(0, &[]);
    assert!(!cached("lone-stale").is_empty() && !cached("lone_gone").is_empty());
    let_days_pass(&project, 20);
    now.judge(&["test", "daily"]).expect(0, &[]).without("warning");
    for part in
        ["lone-stale", "lone_stale", "gone", "lone-edited", "lone_edited", "code.txt", "build-1.70"]
    {
        assert_eq!(cached(part), BTreeSet::new());
    }
    assert!(old_place.join("copy.rs").exists());
    assert_eq!(fs::read_to_string(&edited).unwrap(), "// Mine.");
    assert!(!cached("lone_daily").is_empty() && !cached("mine.txt").is_empty());

    now.judge(&["bundle", "stale"]).expect(0, &["passed its sample"]);
    fs::remove_dir_all(&project.cache).unwrap();
    now.judge(&["test"]).expect(0, &["2 passed"]);
}
