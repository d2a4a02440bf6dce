//! The program that runs is the text on disk.

use crate::project::{Project, Ran, printing};
use std::thread;
use tempfile::tempdir;

#[test]
fn a_file_from_a_backup_is_built_again() {
    let files = format!(
        "mylib.path = 'mylib'\n--- src/bin/a.rs\n{}\n--- a part.rs\npub const N: u8 = 1;\n--- mylib/src/lib.rs\nmod inner; pub use inner::N;
--- mylib/src/inner.rs\npub const N: u8 = 1;",
        printing("{ #[path = \"../../a part.rs\"] mod part; part::N + mylib::N }")
    );
    let project = Project::new("backup", &files);
    project.sample("a/1", "", "2");
    for (file, wrong) in [
        ("src/bin/a.rs", printing("3")),
        ("a part.rs", "pub const N: u8 = 2;".into()),
        ("mylib/src/inner.rs", "pub const N: u8 = 2;".into()),
    ] {
        project.judge(&["test"]).expect(0, &[]);
        let (right, saved) = (project.read(file), || {
            project.root.join(file).metadata().unwrap().modified().unwrap()
        });
        project.restore(file, &wrong);
        let before = saved();
        project.judge(&["test"]).expect(1, &["1 WA"]);
        assert_eq!(saved(), before);
        project.restore(file, &right);
    }
    project.judge(&["test"]).expect(0, &[]);

    // The solution is built again in any case, and must not get the old library.
    project.restore("mylib/src/inner.rs", "pub const N: u8 = 1; pub const M: u8 = 2;");
    project.restore("mylib/src/lib.rs", "mod inner; pub use inner::*;");
    project.write("src/bin/a.rs", printing("mylib::M"));
    project.judge(&["test"]).expect(0, &[]);
}

#[test]
fn what_a_build_script_reads_counts_too() {
    let script = r#"fn main() {
        println!("cargo:rerun-if-changed=n.txt");
        println!("cargo:rustc-env=N={}", std::fs::read_to_string("n.txt").unwrap().trim());
    }"#;
    let solution = printing("env!(\"N\")");
    let project = Project::new(
        "script",
        &format!("--- src/bin/a.rs\n{solution}\n--- build.rs\n{script}\n--- n.txt\n1"),
    );
    project.sample("a/1", "", "1");
    project.judge(&["test"]).expect(0, &[]);
    project.restore("n.txt", "2");
    project.write("src/bin/a.rs", solution + " ");
    project.judge(&["test"]).expect(1, &["1 WA"]);
}

#[test]
fn the_environment_and_the_manifest_count_too() {
    let solution = printing(
        "option_env!(\"WORD\").unwrap_or(if cfg!(feature = \"on\") { \"on\" } else { \"off\" })",
    );
    let project =
        Project::new("surroundings", &format!("[features]\non = []\n--- src/bin/a.rs\n{solution}"));
    project.sample("a/1", "", "off");
    project.judge(&["test"]).expect(0, &[]);
    Ran::of(project.command(&["test"]).env("WORD", "set")).expect(1, &["| set"]);
    project.judge(&["test"]).expect(0, &[]);
    project.restore(
        "Cargo.toml",
        &project.read("Cargo.toml").replace("on = []", "on = []\ndefault = ['on']"),
    );
    project.judge(&["test"]).expect(1, &["| on"]);
}

#[test]
fn a_feature_in_a_librarys_own_workspace_counts() {
    let files = format!(
        "--- a/Cargo.toml\n[workspace]\n[package]\nname = 'a'\nedition = '2021'\n[dependencies]\nouter.path = '../lib/outer'
--- a/src/main.rs\n{}\n--- a/tests/1.in\n--- a/tests/1.out\nfalse
--- lib/Cargo.toml\n[workspace]\nmembers = ['outer', 'inner']\n[workspace.dependencies]\ninner = {{ path = 'inner' }}
--- lib/outer/Cargo.toml\n[package]\nname = 'outer'\nedition = '2021'\n[dependencies]\ninner.workspace = true
--- lib/outer/src/lib.rs\npub use inner::ON;
--- lib/inner/Cargo.toml\n[package]\nname = 'inner'\nedition = '2021'\n[features]\non = []
--- lib/inner/src/lib.rs\npub const ON: bool = cfg!(feature = \"on\");",
        printing("outer::ON")
    );
    let folder = tempdir().unwrap();
    let project = Project::outside(&folder, &files);
    project.within("a").judge(&["test"]).expect(0, &[]);
    project.write(
        "lib/Cargo.toml",
        project.read("lib/Cargo.toml").replace(" }", ", features = ['on'] }"),
    );
    project.within("a").judge(&["test"]).expect(1, &["| true"]);
}

#[test]
fn cargos_settings_count_and_do_not_hide_a_backup() {
    let host = Ran::of(std::process::Command::new("rustc").args(["--print", "host-tuple"])).stdout;
    let settings = format!(
        "include = ['more.toml']\n[build]\ntarget = '{}'\nbuild-dir = 'elsewhere'",
        host.trim()
    );
    let files = format!(
        "--- src/bin/a.rs\n{}\n--- .cargo/config.toml\n{settings}\n--- .cargo/more.toml\nenv.WORD = 'one'",
        printing("env!(\"WORD\")")
    );
    let project = Project::new("settings", &files);
    project.sample("a/1", "", "one");
    project.judge(&["test"]).expect(0, &[]);
    project.write(".cargo/more.toml", "env.WORD = 'two'");
    project.judge(&["test"]).expect(1, &["| two"]);
    project.restore("src/bin/a.rs", &printing("\"old\""));
    project.judge(&["test"]).expect(1, &["| old"]);
}

/// Two packages, each with an `a` that prints the package's name.
fn namesakes(folder: &tempfile::TempDir) -> Project {
    let package = |name: &str| {
        format!(
            "--- {name}/Cargo.toml\n[package]\nname = '{name}'\nedition = '2021'\n--- {name}/src/bin/a.rs\n{}
--- {name}/samples/a/1.in\n--- {name}/samples/a/1.out\nc1\n",
            printing(&format!("{name:?}"))
        )
    };
    Project::outside(
        folder,
        &format!(
            "--- Cargo.toml\n[workspace]\nmembers = ['c*']\n{}{}",
            package("c1"),
            package("c2")
        ),
    )
}

#[test]
fn a_brute_force_of_the_same_name_is_another_program() {
    let folder = tempdir().unwrap();
    let arguments = [
        "stress",
        "c1/src/bin/a.rs",
        "--gen=c2/src/bin/a.rs",
        "--brute=c2/src/bin/a.rs",
        "--cases=2",
    ];
    namesakes(&folder).judge(&arguments).expect(1, &["WA"]).without("shrunk");
}

#[test]
fn two_commands_at_once_each_run_their_own() {
    let folder = tempdir().unwrap();
    let project = &namesakes(&folder);
    thread::scope(|scope| {
        for (package, status) in [("c1", 0), ("c2", 1)] {
            scope.spawn(move || {
                let source = format!("{package}/src/bin/a.rs");
                for _ in 0..4 {
                    project.write(&source, project.read(&source) + " ");
                    project.judge(&["test", &source]).expect(status, &[]);
                }
            });
        }
    });
}

#[test]
fn a_folder_runs_the_solutions_below_it() {
    let folder = tempdir().unwrap();
    let project = namesakes(&folder);
    project.judge(&["test", "c1"]).expect(0, &["1 passed"]);
    Ran::of(project.command(&["test", "."]).current_dir(project.root.join("c2")))
        .expect(1, &["0 passed, 1 failed"]);
    project.write("c3/Cargo.toml", "[package]\nname = 'c3'\nedition = '2021'");
    project.write("c3/src/bin/late.rs", printing("1"));
    project.judge(&["list"]).expect(0, &["late"]);
    project.judge(&["test", "c1/samples"]).expect(2, &["in c1/samples", "no solution here"]);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_checker_is_built_again_when_its_header_changes() {
    let folder = tempdir().unwrap();
    let files = "--- Round #900 $x/a.rs\n//! - compare: testlib check.cpp\nfn main() {}\n--- Round #900 $x/test/1.in
--- Round #900 $x/check.cpp\n#include \"rule.h\"\nint main() { return RULE; }\n--- Round #900 $x/rule.h\n#define RULE 0";
    let project = Project::outside(&folder, files).within("Round #900 $x");
    project.judge(&["test", "a"]).expect(0, &[]);
    project.restore("rule.h", "#define RULE 1");
    project.judge(&["test", "a"]).expect(1, &["1 WA"]);
}

#[test]
fn a_lone_file_has_the_crates_of_all_its_modules() {
    let folder = tempdir().unwrap();
    let files = "--- a.rs\n/* or use std::io */ use itertools::Itertools; mod one; use std::num;
fn main() { print!(\"{}\", [num::Wrapping(one::two::n())].iter().join(\"\")) }
--- one.rs\npub mod two;\n--- one/two.rs\npub fn n() -> u8 { proconio::read_value!(u8) }\n--- samples/a/1.in\n7\n--- samples/a/1.out\n7";
    Project::outside(&folder, files).judge(&["test", "a.rs"]).expect(0, &["1 passed"]);
}

#[test]
fn a_missing_crate_is_advised_by_its_packages_name() {
    let project = Project::new("advised", "--- src/bin/a.rs\nuse ac_library::Dsu;\nfn main() {}");
    project.sample("a/1", "", "");
    project.judge(&["test"]).expect(1, &["`cargo add ac-library-rs`"]).without("add ac_library");
    project.write("src/bin/a.rs", "fn main() {}");
    project.judge(&["stress", "a"]).expect(2, &["error: a stress test needs --gen"]);
}
