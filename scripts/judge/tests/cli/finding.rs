//! Solutions and cases, found where people keep them.

use crate::project::{ECHO, Project};
use itertools::Itertools;
use judge_cli::Plan;
use pretty_assertions::assert_eq;
use std::path::MAIN_SEPARATOR;
use tempfile::{TempDir, tempdir};

/// A folder with these files, each of which holds a program.
fn folder_of(folder: &TempDir, files: &str) -> Project {
    let files = files.split_whitespace().map(|file| format!("--- {file}\n{ECHO}")).join("\n");
    Project::outside(folder, &files)
}

/// Gives `look` the plan that `judge test WORD` would make.
fn with_plan<T>(project: &Project, word: &str, look: impl FnOnce(&Plan) -> T) -> T {
    let problem = judge_cli::Project::at(project.root.clone(), None).find(word).unwrap();
    look(&Plan::new(&problem, &Default::default(), None).unwrap())
}

/// The names of its cases. One with no answer has a question mark.
fn cases_of(project: &Project, word: &str) -> String {
    with_plan(project, word, |plan| {
        let mark = |has_answer| if has_answer { "" } else { "?" };
        plan.cases.iter().map(|case| case.name.clone() + mark(case.answer.is_some())).join(" ")
    })
}

#[test]
fn cases_beside_a_source_are_those_that_start_with_its_name_and_no_longer_one() {
    let folder = tempdir().unwrap();
    let files = "a.rs a.in a.out a_1.in a_1.ans a_input0.txt a_output0.txt a3.in a3.out
        a2.rs a2.in a2.out a_hard.cpp a_hard.in a_hard.out ab.in ab.out
        1.rs 1 1.exe 10.in 10.out b.rs b.out gen.rs gen.in";
    let project = folder_of(&folder, files);
    let own = cases_of(&project, "a");
    assert_eq!(own.split(' ').sorted().join(" "), "a a3 a_1 a_input0");
    for (word, cases) in [("a2", "a2"), ("1", ""), ("b", ""), ("gen", "")] {
        assert_eq!(cases_of(&project, word), cases, "{word}");
    }
}

#[test]
fn a_c_program_and_a_solutions_own_output_are_no_answers() {
    let folder = tempdir().unwrap();
    let project = folder_of(&folder, "a.rs a.in cow.in cow.out");
    project.write("a.out", b"\x7fELF\x02");
    project.write("cow.rs", "//! - input: cow.in\n//! - output: cow.out");
    assert_eq!([cases_of(&project, "a"), cases_of(&project, "cow")], ["a?", "cow?"]);
}

#[test]
fn files_that_nearly_paired_are_named() {
    let folder = tempdir().unwrap();
    let project = folder_of(&folder, "a.rs b.rs b_1.in in.txt tests/1.sol");
    let said = ["no samples", "not taken as its cases: tests/1.sol, in.txt\n"];
    project.judge(&["test", "a"]).expect(2, &said);
    project.sample("a/1", "", "");
    project.write("samples/a/2.in", "");
    project.write("samples/a/2.res", "");
    project.judge(&["test", "a"]).expect(0, &["RAN", "not taken as its answer: samples/a/2.res"]);
    project.write("b_1.sol", "");
    project.judge(&["test", "b"]).expect(2, &["not taken as its answer: b_1.sol"]);
}

/// The file that a word means, or else the error.
fn meant(project: &Project, within: &str, word: &str) -> String {
    let here = project.root.join(within).components().collect();
    let text = match judge_cli::Project::at(here, None).find(word) {
        Ok(problem) => problem.source.display().to_string(),
        Err(error) => format!("{error:#}"),
    };
    text.replace(&format!("{}{MAIN_SEPARATOR}", project.root.display()), "").replace('\\', "/")
}

#[test]
fn the_nearer_solution_wins_over_the_exact_spelling() {
    let folder = tempdir().unwrap();
    let files = "B.rs abc-c.rs brute_d.rs 1900.rs old/b.rs old/c.rs old/d.rs old/19.rs";
    let project = folder_of(&folder, files);
    for (word, file) in [
        ("b", "B.rs"),
        ("c", "abc-c.rs"),
        ("d", "old/d.rs"),
        ("19", "old/19.rs"),
        ("old/b", "old/b.rs"),
    ] {
        assert_eq!(meant(&project, "", word), file);
    }
}

#[test]
fn a_contest_and_a_letter_name_a_solution_however_it_is_kept() {
    let folder = tempdir().unwrap();
    let files = "902/a.rs 1902a.rs abc300/b/main.rs abc301/b/main.rs codeforces-2100-c.rs
        1900/D.rs 1901/d.rs";
    let project = folder_of(&folder, files);
    for (word, file) in [
        ("902a", "902/a.rs"),
        ("abc300b", "abc300/b/main.rs"),
        ("2100/c", "codeforces-2100-c.rs"),
        ("1900d", "1900/D.rs"),
        ("d", "\"d\" could be 1900/D.rs, 1901/d.rs"),
    ] {
        assert_eq!(meant(&project, "", word), file);
    }
}

#[test]
fn a_title_or_a_longer_number_is_not_mistaken_for_a_problem() {
    let folder = tempdir().unwrap();
    let files =
        "B_Good_Kid.rs C_A_Plus_B.rs F_Password_Generator.rs F_Brute_Force.rs 1900E.rs dp_e.rs
        abc100/x.rs 2100x.rs 12100y.rs";
    let project = folder_of(&folder, files);
    for (word, file) in [
        ("b", "B_Good_Kid.rs"),
        ("f", "F_Password_Generator.rs"),
        ("plus", "C_A_Plus_B.rs"),
        ("100x", "abc100/x.rs"),
        ("a", "no problem matches"),
        ("2100y", "no problem matches"),
        ("e", "\"e\" could be 1900E, dp_e"),
    ] {
        let found = meant(&project, "", word);
        assert!(found.starts_with(file), "{word}: {found}");
    }
}

#[test]
fn a_folder_names_its_one_solution() {
    let folder = tempdir().unwrap();
    let files = "easy/two-sum/src/main.rs maze/sol.rs maze/gen.rs walk/mod.rs walk/x.rs
        two/p.rs two/q.rs r1/cut/sol.rs r2/cut/sol.rs";
    let project = folder_of(&folder, files);
    project.write("easy/two-sum/Cargo.toml", "[package]\nname = 'rust'\nedition = '2021'");
    for (word, file) in [
        ("two-sum", "easy/two-sum/src/main.rs"),
        ("easy/two-sum/", "easy/two-sum/src/main.rs"),
        ("maze", "maze/sol.rs"),
        ("walk", "walk/mod.rs"),
        ("two", "no problem matches \"two\""),
        ("cut", "\"cut\" could be r1/cut, r2/cut"),
    ] {
        assert_eq!(meant(&project, "", word), file);
    }
    project.judge_reading(&["run", "two-sum"], "hello").expect(0, &["hello"]);
    project.judge(&["bundle", "easy/two-sum", "--force", "-o", "-"]).expect(0, &["fn main"]);
}

#[test]
fn a_files_name_finds_it_anywhere_in_a_package() {
    let folder = tempdir().unwrap();
    let files = "src/bin/a.rs src/bin/x1382ab.rs src/archive/1382/1382A.rs src/archive/7/a.rs
        src/archive/7/c.rs src/archive/8/z.rs src/maze/mod.rs src/r1/cut.rs src/r2/cut.rs tests/check.rs";
    let project = folder_of(&folder, files);
    project.write("Cargo.toml", "[package]\nname = 'all'\nedition = '2021'");
    project.write("src/util.rs", "/// fn main() {}\npub fn help() {}");
    for (within, word, file) in [
        ("", "1382a", "src/archive/1382/1382A.rs"),
        ("src/bin", "1382A", "src/archive/1382/1382A.rs"),
        ("", "7c", "src/archive/7/c.rs"),
        ("", "8", "src/archive/8/z.rs"),
        ("", "maze", "src/maze/mod.rs"),
        ("", "a", "src/bin/a.rs"),
        ("src/archive/7", "a", "src/archive/7/a.rs"),
        ("src/archive/8", "c", "no problem matches \"c\""),
        ("", "cut", "\"cut\" could be src/r1/cut.rs, src/r2/cut.rs"),
        ("", "util", "no problem matches \"util\""),
        ("", "check", "no problem matches \"check\""),
    ] {
        assert!(meant(&project, within, word).starts_with(file), "{word} in {within:?}");
    }
}

#[test]
fn a_solution_with_no_header_has_the_judge_that_it_is_named_for() {
    let folder = tempdir().unwrap();
    let files = "beecrowd/1013.rs beecrowd/easy/1001/main.rs beecrowd/cses_1068.rs beecrowd/gen.rs
        Kattis-2024/hello.rs local/a.rs csesx.rs";
    let project = folder_of(&folder, files);
    project.write("beecrowd/header.rs", "//! - judge: dmoj");
    project.write("beecrowd/elsewhere.rs", "//! - url: <https://a.example/1>");
    for (word, judge) in [
        ("1013", Some("beecrowd")),
        ("1001", Some("beecrowd")),
        ("1068", Some("cses")),
        ("hello", Some("kattis")),
        ("header", Some("dmoj")),
        ("elsewhere", None),
        ("gen", None),
        ("a", None),
        ("csesx", None),
    ] {
        let found = with_plan(&project, word, |plan| plan.judge.clone());
        assert_eq!(found.map(|judge| judge.name).as_deref(), judge, "{word}");
    }
    project.write("beecrowd/1013.rs", "fn main() { println!(\"{}\", 1i32.abs_diff(2)) }");
    project.within("beecrowd").sample("1013/1", "", "1\n");
    project.judge(&["bundle", "1013", "--judge=local", "-o", "-"]).expect(0, &["passed"]);
    project.judge(&["bundle", "1013", "-o", "-"]).expect(1, &["abs_diff", "beecrowd"]);
}

#[test]
fn a_bundle_for_another_judge_is_of_the_program_that_was_tested() {
    let folder = tempdir().unwrap();
    // `gen` is a keyword in AtCoder's edition, and not in the 2021 of a file with no judge.
    let source = "fn main() { let gen = 1; println!(\"{gen}\") }";
    let project = Project::outside(&folder, &format!("--- a.rs\n{source}"));
    project.sample("a/1", "", "1\n");
    project.judge(&["test", "a", "--judge=atcoder"]).expect(0, &["1 passed"]);
    project.judge(&["bundle", "a", "--judge=atcoder", "-o", "-"]).expect(0, &["r#gen"]);
}

#[test]
fn an_archived_solution_does_not_take_the_cases_of_a_binary() {
    let folder = tempdir().unwrap();
    let files = "src/bin/a.rs src/bin/b/main.rs examples/c.rs old/a.rs old/b.rs old/c.rs old/d.rs";
    let project = folder_of(&folder, files);
    project.write("Cargo.toml", "[package]\nname = 'all'\nedition = '2021'");
    for (id, cases) in [("a", ""), ("b", ""), ("c", ""), ("d", "1")] {
        project.sample(&format!("{id}/1"), "", "");
        assert_eq!(cases_of(&project, &format!("old/{id}")), cases, "{id}");
    }
}

#[test]
fn with_no_id_an_archive_folder_means_its_own_programs() {
    let folder = tempdir().unwrap();
    let project = folder_of(&folder, "src/archive/7/c.rs src/tools/gen.rs src/bin/a.rs");
    project.write("Cargo.toml", "[package]\nname = 'all'\nedition = '2021'");
    project.sample("a/of-the-binary", "", "");
    let archive = project.within("src/archive/7");
    archive.sample("c/of-the-archive", "", "");
    for command in [&["test"][..], &["test", "--last"]] {
        archive.judge(command).expect(0, &["of-the-archive"]).without("of-the-binary");
    }
    archive.judge(&["test", "a"]).expect(2, &["there is no \"a\" here", "../../bin/a.rs"]);
    project.within("src/tools").judge(&["test"]).expect(0, &["of-the-binary"]);
}

#[test]
fn cases_may_have_a_solutions_name_in_the_other_letter_case() {
    let folder = tempdir().unwrap();
    let files =
        "B.rs b.in b.out b.cpp c.rs samples/C/2.in samples/C/2.out d.rs test/D/3.in test/D/3.out";
    let project = folder_of(&folder, files);
    assert_eq!(["B", "c", "d"].map(|id| cases_of(&project, id)), ["b", "2", "3"]);
}

#[test]
fn a_generator_beside_a_solution_leaves_it_ojs_folder() {
    let folder = tempdir().unwrap();
    let project = folder_of(&folder, "sol.rs gen.rs brute.rs template.rs test/1.in test/1.out");
    project.judge(&["test"]).expect(0, &["sol/1", "1 passed"]).without("warning");
}

#[test]
fn a_shared_folder_is_divided_if_its_cases_are_named_for_several_solutions() {
    let folder = tempdir().unwrap();
    let files = "a.rs b.rs c.rs tests/a1.in tests/a1.out tests/a_2.in tests/a_2.out
        tests/B1.in tests/B1.out tests/d1.in
        x/sample.rs x/other.rs x/test/sample-1.in x/test/sample-1.out
        y/1.rs y/2.rs y/test/1.in y/test/1.out y/test/2.in y/test/2.out
        z/1001.rs z/1002.rs z/test/1001.in z/test/1001.out z/test/1002.in z/test/1002.out
        w/p.rs w/q.rs w/tests/p1.in w/tests/p1.out";
    let project = folder_of(&folder, files);
    for (word, cases) in [
        ("a", "a1 a_2"),
        ("b", "B1"),
        ("c", ""),
        ("x/other", "sample-1"),
        ("y/1", "1 2"),
        ("1002", "1002"),
        ("p", "p1"),
        ("q", ""),
    ] {
        assert_eq!(cases_of(&project, word), cases, "{word}");
    }
    project.judge(&["test", "a"]).expect(0, &["2 passed", "tests/d1.in looks like"]);
}
