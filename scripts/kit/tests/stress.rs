//! Planted bugs, which a stress test has to find and shrink.

use judge_kit::Problem;
use proptest::prelude::*;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::Command;
use std::{env, fs};

/// Stress-tests a program that should print the largest of `values`, and gives the failure.
fn failure(largest: &str, brute_force: fn(&str) -> String) -> Option<String> {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("src/bin/max.rs");
    let program = folder.path().join(format!("max{}", env::consts::EXE_SUFFIX));
    fs::create_dir_all(source.with_file_name("")).unwrap();
    let read = "let text = std::io::read_to_string(std::io::stdin()).unwrap();
        let values: Vec<i32> = text.split_whitespace().skip(1).map(|word| word.parse().unwrap()).collect();";
    fs::write(&source, format!("fn main() {{ {read} println!(\"{{}}\", {largest}); }}")).unwrap();
    assert!(Command::new("rustc").arg(&source).arg("-o").arg(&program).status().unwrap().success());

    let package = folder.path().to_str().unwrap();
    let problem =
        Problem { id: "max", program: program.to_str().unwrap(), package, cache: package };
    let inputs = prop::collection::vec(-1000..1000, 1..12).prop_map(|values| {
        values.iter().fold(format!("{}\n", values.len()), |text, value| format!("{text}{value} "))
    });
    let panic = catch_unwind(AssertUnwindSafe(|| problem.stress(inputs, brute_force))).err()?;
    Some(*panic.downcast::<String>().unwrap())
}

fn by_sorting(input: &str) -> String {
    let mut values: Vec<i32> =
        input.split_whitespace().skip(1).map(|word| word.parse().unwrap()).collect();
    values.sort();
    values[values.len() - 1].to_string()
}

#[test]
fn a_right_program_passes() {
    assert_eq!(failure("values.iter().max().unwrap()", by_sorting), None);
}

#[test]
fn a_wrong_answer_shrinks_to_the_smallest_input() {
    let report = failure("values.iter().fold(0, |a, &b| a.max(b))", by_sorting).unwrap();
    assert!(report.starts_with("WA") && report.contains("input:\n    1\n    -1\n"), "{report}");
    assert!(report.contains("cargo judge stress max --seed 1"), "{report}");
}

#[test]
fn a_crash_shrinks_to_the_shortest_list_that_causes_it() {
    let report =
        failure("values.iter().max().unwrap() + [0; 5][values.len()]", by_sorting).unwrap();
    assert!(
        report.starts_with("RE") && report.contains("input:\n    5\n    0 0 0 0 0\n"),
        "{report}"
    );
}

#[test]
fn a_broken_brute_force_is_not_the_programs_fault() {
    let report = failure("values.iter().max().unwrap()", |_| panic!("unfinished")).unwrap();
    assert!(report.starts_with("the brute force or the strategy failed"), "{report}");
}
