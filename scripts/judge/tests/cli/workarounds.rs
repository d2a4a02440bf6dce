//! Each piece of advice is given for the code that it is meant for, and works when it is followed.

use crate::project::{Project, Ran};
use itertools::Itertools;
use pretty_assertions::assert_eq;
use serde::Deserialize;
use std::process::Command;

#[derive(Deserialize)]
struct Table {
    workaround: Vec<Workaround>,
}

#[derive(Deserialize)]
struct Workaround {
    help: String,
    new: String,
    old: String,
}

fn table() -> Vec<Workaround> {
    let text = include_str!("../../../bundler/src/build/workarounds.toml");
    toml::from_str::<Table>(text).unwrap().workaround
}

fn old_rustc() -> String {
    std::env::var("JUDGE_RUSTC").expect("JUDGE_RUSTC is set")
}

/// It prints the value of each of these functions' bodies on a line.
fn program<'a>(bodies: impl IntoIterator<Item = &'a String>) -> String {
    let mut text = "fn main() {\n".to_owned();
    for body in bodies {
        text += &format!("    let value = {{ {body} }};\n    println!(\"{{:?}}\", value);\n");
    }
    text + "}\n"
}

#[test]
fn the_code_in_each_help_is_the_code_that_is_tried() {
    for Workaround { help, old, .. } in table() {
        // Every second piece stands between backticks.
        for code in help.split('`').skip(1).step_by(2) {
            assert!(old.contains(code), "`{code}` is not in: {old}");
        }
    }
}

#[test]
fn each_help_fits_a_terminal() {
    for Workaround { help, .. } in table() {
        let shown = format!("    help: {}", help.replace('\n', "\n      "));
        assert!(shown.lines().all(|line| line.len() <= 80), "{shown}");
    }
}

#[test]
#[ignore = "needs rustc 1.48 in JUDGE_RUSTC"]
fn each_gives_on_1_48_what_the_new_code_gives_today() {
    let (project, table) = (Project::new("workaround-values", ""), table());
    let values = |rustc: &mut Command, edition: &str, source: String| {
        project.write("main.rs", source);
        rustc.args(["main.rs", "--cap-lints=allow", "--edition", edition]);
        Ran::of(rustc.current_dir(&project.root)).expect(0, &[]);
        let printed = Ran::of(&mut Command::new(project.root.join("main"))).expect(0, &[]).stdout;
        let helps = table.iter().map(|it| &it.help);
        helps.zip_eq(printed.lines()).map(|(help, value)| format!("{help}: {value}")).join("\n")
    };
    // These are stable only in the newest releases.
    let features = "#![feature(assert_matches, cfg_select, if_let_guard)]\n";
    let new = features.to_owned() + &program(table.iter().map(|it| &it.new));
    let todays = values(Command::new("rustc").env("RUSTC_BOOTSTRAP", "1"), "2024", new);
    for edition in ["2015", "2018"] {
        let old = program(table.iter().map(|it| &it.old));
        assert_eq!(values(&mut Command::new(old_rustc()), edition, old), todays);
    }
}

#[test]
#[ignore = "needs Clippy, and rustc 1.48 in JUDGE_RUSTC"]
fn each_is_given_for_its_code_and_none_once_it_is_followed() {
    let (project, table) =
        (Project::new("workaround-helps", "--- samples/a/1.in\n--- samples/a/1.out"), table());
    let (bundle, mut missed) = (["bundle", "a", "--judge=beecrowd", "--compare=any"], Vec::new());
    for workaround in &table {
        project.write("src/bin/a.rs", program([&workaround.new]));
        let ran = project.judge(&[&bundle[..], &["--rustc", &old_rustc()]].concat());
        if !workaround.help.lines().all(|line| ran.stderr.contains(line)) {
            missed.push(format!("{}\n{}", workaround.help, ran.stderr));
        }
    }
    assert!(missed.is_empty(), "{}", missed.join("\n"));
    project.write("src/bin/a.rs", program(table.iter().map(|it| &it.old)));
    crate::too_new::without_old_compilers(&project, &bundle).expect(0, &[]).without("help:");
}
