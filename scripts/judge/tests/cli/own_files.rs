//! The tool's own results are never in its way, and nobody's text is lost to them.

use crate::project::{ECHO, Project, printing, unsealed};
use pretty_assertions::assert_eq;
use std::fs;
use tempfile::tempdir;

#[test]
fn a_bundle_is_known_after_a_move_and_with_no_cache() {
    let folder = tempdir().unwrap();
    let files = format!("--- old/a.rs\n{ECHO}\n--- old/test/1.in\n1\n--- old/test/1.out\n1");
    let both = Project::outside(&folder, &files);
    let (old, clone) = (both.within("old"), both.within("clone"));
    old.judge(&["bundle", "a", "-o", "main.rs"]).expect(0, &[]);
    fs::rename(&old.root, &clone.root).unwrap();
    fs::remove_dir_all(&both.cache).unwrap();
    clone.write("main.rs", clone.read("main.rs").replace('\n', "\r\n"));

    clone.judge(&["test"]).expect(0, &[" a/1", "1 passed"]);
    clone.write("a.rs", format!("// Changed.\n{ECHO}"));
    clone.judge(&["bundle", "a", "-o", "main.rs"]).expect(0, &[]).without("kept");
    assert!(clone.read("main.rs").starts_with("// Changed."));

    // Another tool's bundle has no closing line, and is known by its file's name.
    clone.write("submit.rs", ECHO);
    clone.judge(&["test"]).expect(0, &["1 passed"]);
    clone.judge(&["bundle", "a", "-o", "submit.rs"]).expect(0, &["kept as submit.rs.kept-1"]);
}

#[test]
fn other_text_in_a_bundles_place_is_kept_beside_it() {
    let project = Project::new("displaced", &format!("--- src/bin/a.rs\n{ECHO}"));
    project.sample("a/1", "", "");
    let usual = "target/submit/a/main.rs";
    project.judge(&["bundle", "a"]).expect(0, &[]);
    let bundle = project.read(usual);
    let (edited, without_its_last_line) = (format!("// Edited.\n{bundle}"), unsealed(&bundle));
    for (text, copy) in [(&*edited, "kept-1"), (without_its_last_line, "kept-2")] {
        project.write(usual, text);
        let copy = format!("{usual}.{copy}");
        project.judge(&["bundle", "a"]).expect(0, &[&format!("kept as {copy}")]);
        assert_eq!([project.read(usual), project.read(&copy)], [&*bundle, text]);
    }
}

#[test]
fn a_bundle_among_the_binaries_is_no_solution_until_it_has_cases() {
    let project = Project::new("among-binaries", &format!("--- src/bin/a.rs\n{ECHO}"));
    project.sample("a/1", "", "");
    for _ in 0..2 {
        project.judge(&["bundle", "a", "-o", "src/bin/b.rs"]).expect(0, &[]);
    }
    project.judge(&["test"]).expect(0, &["1 passed"]);
    project.sample("b/1", "", "");
    project.judge(&["test"]).expect(0, &["2 passed"]);
    project.judge(&["bundle", "a", "-o", "src/bin/b.rs"]).expect(2, &["is a solution"]);
}

#[test]
fn an_output_replaces_an_earlier_one_and_no_case_or_note() {
    let project = Project::new("outputs", &format!("--- src/bin/a.rs\n{}", printing("1")));
    project.write("samples/a/input2.txt", "in");
    project.write("samples/a/output2.txt", "1");
    project.judge(&["test", "--output-dir=samples"]).expect(2, &["this command reads"]);
    assert_eq!(project.read("samples/a/input2.txt"), "in");

    project.write("out/a/input2.txt", "a note");
    project.judge(&["test", "--output-dir=out"]).expect(0, &["kept as"]);
    assert_eq!(project.read("out/a/input2.txt.kept-1"), "a note");
    project.write("src/bin/a.rs", printing("2"));
    project.judge(&["test", "--output-dir=out"]).expect(1, &[]).without("kept as");
    assert_eq!(project.read("out/a/input2.txt"), "2");
}

#[test]
fn another_folders_solution_or_case_is_refused_too() {
    let folder = tempdir().unwrap();
    let files = ["a", "b"].map(|id| {
        format!("--- {id}/main.rs\n{ECHO}\n--- {id}/test/1.in\n1\n--- {id}/test/1.out\n1\n")
    });
    let project = Project::outside(&folder, &files.concat()).within("a");
    for file in ["../b/main.rs", "../b/test/1.in"] {
        project.judge(&["bundle", "a", "-o", file]).expect(2, &["is a solution or a case"]);
    }
}
