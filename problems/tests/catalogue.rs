//! What holds for every shipped solution: its samples pass however they were saved, and bad input
//! is refused in one line.

use itertools::Itertools;
use judge_kit::referee::Verdict;
use judge_kit::{Problem, problem, samples, text};
use pretty_assertions::assert_eq;
use std::path::{Path, PathBuf};
use std::{env, fs};

const ANY: Problem = problem!("beecrowd-2808");

/// Calls `check` with each sample of each solution that the guide covers.
fn for_each_sample(check: impl Fn(&Problem, &str, &str)) {
    let package = Path::new(ANY.package);
    let sources = fs::read_dir(package.join("src/bin")).unwrap().map(|entry| entry.unwrap().path());
    let is_shipped = |source: &PathBuf| {
        fs::read_to_string(source).is_ok_and(|text| text.contains("Guide: docs/guide/"))
    };
    let sources = sources.filter(is_shipped).collect_vec();
    assert!(sources.len() >= 32);
    for source in sources {
        let id = source.file_stem().unwrap().to_str().unwrap();
        let program =
            Path::new(ANY.program).with_file_name(format!("{id}{}", env::consts::EXE_SUFFIX));
        let problem = Problem { id, program: program.to_str().unwrap(), ..ANY };
        for case in samples::cases(&samples::folder(package, "".as_ref(), id)).unwrap() {
            let read = |path: Option<PathBuf>| text::read_string(&path.unwrap()).unwrap();
            check(&problem, &read(case.input), &read(case.answer));
        }
    }
}

#[test]
fn samples_pass_however_they_were_saved() {
    for_each_sample(|problem, input, answer| {
        let referee = problem.referee().unwrap();
        for saved in [
            input.into(),
            format!("\u{feff}{}\x1a", input.replace('\n', "\r\n")),
            input.replace('\n', "\r").replace(' ', "\u{a0}"),
            format!("\n{}", input.replace(' ', "\t").replace('\n', "  \n\n")),
            input.lines().map(str::trim_end).join("\n"),
        ] {
            let outcome =
                referee.judge_text(problem.program.as_ref(), saved.as_ref(), answer.as_ref());
            let outcome = outcome.unwrap();
            assert_eq!(outcome.verdict, Verdict::Ac, "{}: {}", problem.id, outcome.report);
        }
    });
}

#[test]
fn a_bad_word_anywhere_is_refused_with_its_line() {
    for_each_sample(|problem, input, _| {
        let referee = problem.referee().unwrap();
        let lines = input.lines().collect_vec();
        for (line, bad) in
            [(0, "?"), (lines.len() / 2, "-99999999999999999999"), (lines.len() - 1, "?")]
        {
            let damaged = [&lines[..line], &[bad], &lines[line + 1..]].concat().join("\n");
            let report =
                referee.judge_text(problem.program.as_ref(), damaged.as_ref(), b"").unwrap().report;
            let (status, stderr) = report.split_once("stderr:\n").unwrap_or((&report, ""));
            let refused =
                status.lines().next().unwrap().ends_with(": 2") && stderr.lines().count() == 1;
            let place = format!("    line {}, column 1: expected ", line + 1);
            assert!(refused && stderr.starts_with(&place), "{}: {report}", problem.id);
        }
    });
}
