//! What holds for every shipped solution: its header is whole, its samples pass however they were
//! saved, and bad input is refused in one line.

mod common;

use common::lines;
use itertools::Itertools;
use judge_kit::case::{Data, TestCase};
use judge_kit::full_tests::Generator;
use judge_kit::judges::Judges;
use judge_kit::referee::{Outcome, Referee, Verdict};
use judge_kit::settings::Settings;
use judge_kit::{Problem, problem, samples, text};
use pretty_assertions::assert_eq;
use std::collections::BTreeSet;
use std::path::Path;
use std::{env, fs};

const ANY: Problem = problem!("beecrowd-2808");

/// The lessons that ship with the project. A lesson of your own need not be listed, and may then do
/// without a validator and a practice page.
const COURSE: &[&str] = &[
    "atcoder-abc145-d",
    "atcoder-abc239-c",
    "atcoder-abc377-c",
    "beecrowd-1100",
    "beecrowd-1147",
    "beecrowd-1513",
    "beecrowd-2808",
    "boj-1331",
    "boj-1600",
    "boj-6004",
    "boj-7562",
    "codeforces-1067c",
    "codeforces-1201e2",
    "codeforces-57e",
    "codegolf-distance-grid",
    "cses-1072",
    "cses-1689",
    "cses-3217",
    "cses-3218",
    "dmoj-ccc10j5",
    "dmoj-coci11c1p6",
    "gfg-black-and-white",
    "gfg-k-move-reach",
    "gfg-knight-probability",
    "gfg-knight-walk",
    "gfg-knights-tour",
    "gfg-pawn-attackers",
    "gfg-possible-moves",
    "hackerrank-red-knight",
    "jutge-p19852",
    "kattis-endlessknight",
    "kattis-hidingplaces",
    "kattis-knightjump",
    "kattis-knightsearch",
    "kattis-knightsfen",
    "kattis-knightstrip",
    "kattis-nineknights",
    "lightoj-1315",
    "luogu-p1606",
    "luogu-p1930",
    "luogu-p2172",
    "luogu-p3355",
    "luogu-p3421",
    "luogu-p8756",
    "spoj-nakanj",
    "spoj-trknight",
    "uva-696",
];

/// Calls `check` with each solution of the course, its source and its header.
fn for_each_lesson(mut check: impl FnMut(&Problem, &str, Settings)) {
    let package = Path::new(ANY.package);
    let (judges, mut missing) =
        (Judges::load(package).unwrap(), COURSE.iter().copied().collect::<BTreeSet<_>>());
    for source in fs::read_dir(package.join("src/bin")).unwrap().map(|entry| entry.unwrap().path())
    {
        let text = text::read_string(&source).unwrap_or_default();
        // Whatever else is here is the user's own, and may be half written.
        if text.lines().any(|line| line.starts_with("//! - lesson:")) {
            let id = source.file_stem().unwrap().to_str().unwrap();
            let program =
                Path::new(ANY.program).with_file_name(format!("{id}{}", env::consts::EXE_SUFFIX));
            check(
                &Problem { id, program: program.to_str().unwrap(), ..ANY },
                &text,
                Settings::read(&source, &judges).unwrap(),
            );
            missing.remove(id);
        }
    }
    assert!(missing.is_empty(), "no solution with a `lesson` key for {missing:?}");
}

fn samples_of(problem: &Problem) -> Vec<(String, String, String)> {
    let folder = samples::folder(ANY.package.as_ref(), "".as_ref(), problem.id);
    let read = |data: Option<Data>| {
        data.map_or(String::new(), |data| text::read_string(data.path().unwrap()).unwrap())
    };
    let cases = samples::list(&folder).unwrap().cases;
    assert!(!cases.is_empty(), "{} has no samples", problem.id);
    cases.into_iter().map(|case| (case.name, read(case.input), read(case.answer))).collect()
}

/// The program gets `input` byte for byte.
fn judge(referee: &Referee, program: &str, input: &str, answer: &str) -> Outcome {
    referee.trial(program.as_ref(), &TestCase::of_text("", input, Some(answer))).outcome
}

/// Calls `check` with each sample that is a solution's own input. An interactor's is not.
fn for_each_sample(check: impl Fn(&Problem, &Referee, &str, &str)) {
    for_each_lesson(|problem, _, settings| {
        if settings.rules.interactor.is_some() {
            return;
        }
        let referee = problem.referee().unwrap();
        for (_, input, answer) in samples_of(problem) {
            check(problem, &referee, &input, &answer);
        }
    });
}

#[test]
fn a_header_is_enough_to_solve_from() {
    let mut places = Vec::new();
    for_each_lesson(|problem, source, settings| {
        let header = lines(
            source
                .lines()
                .map_while(|line| line.strip_prefix("//!"))
                .map(|line| line.strip_prefix(' ').unwrap_or(line)),
        );
        let Some((task, editorial)) = header.split_once("\n## Editorial\n") else {
            panic!("{}: no `## Editorial`", problem.id);
        };
        for part in ["\nInput: ", "\nOutput: ", "\nConstraints: "] {
            assert!(task.contains(part), "{}: no {part:?}", problem.id);
        }
        assert!(
            editorial.contains("\nPitfall: ") && settings.technique.is_some(),
            "{}: no `Pitfall:`, or no `technique`",
            problem.id
        );
        assert_eq!(settings.warnings, [""; 0]);
        let Some((_, example)) = task.split_once("\n## Example\n") else {
            panic!("{}: no `## Example`", problem.id);
        };
        let is_shown = |(name, input, answer): &(String, String, String)| {
            name.starts_with("statement")
                && example == format!("\n```text\n{input}```\n\n```text\n{answer}```\n")
        };
        assert!(
            samples_of(problem).iter().any(is_shown),
            "{}: the example is no sample",
            problem.id
        );
        places.push(settings.lesson);
    });
    assert!(places.iter().all_unique());
}

#[test]
fn the_course_has_validators_and_written_hints() {
    let package = Path::new(ANY.package);
    for id in COURSE {
        let validator = format!("validators/{id}.rs");
        assert!(package.join(&validator).exists(), "there is no {validator}");
        let page = format!("practice/{id}.md");
        let hints = text::read_string(&package.join(&page)).unwrap();
        for start in ["Question: ", "Insight: ", "Trap: "] {
            assert!(hints.contains(&format!("\n\n{start}")), "{page} has no {start:?}");
        }
    }
}

/// The answers are the solution's own. What shows them to be right is each lesson's test file.
#[test]
#[ignore = "builds every generator and validator, and runs the largest inputs"]
fn every_full_test_is_valid_and_is_solved_within_the_limits() {
    for_each_lesson(|problem, _, _| {
        let (referee, program) = (problem.referee().unwrap(), Path::new(problem.program));
        let generator =
            Generator::of(problem.id, ANY.package.as_ref(), ANY.cache.as_ref()).unwrap();
        let cases = generator.full_tests(program, &referee).unwrap();
        assert!(cases.iter().any(|case| case.name.contains("largest")), "{}", problem.id);
        for case in cases {
            let outcome = referee.trial(program, &case).outcome;
            assert_eq!(
                outcome.verdict,
                Verdict::Ac,
                "{} {}: {}",
                problem.id,
                case.name,
                outcome.report
            );
        }
    });
}

#[test]
fn the_interactive_solution_refuses_bad_input_too() {
    let program = problem!("codeforces-1201e2").program;
    let report = judge(&ANY.referee().unwrap(), program, "8 8\n2 9 1 8", "").report;
    assert!(report.starts_with("exit status: 2") || report.starts_with("exit code: 2"), "{report}");
    assert!(report.contains("line 2: `starts` cannot be \"9\": not in 1..=8"), "{report}");
}

#[test]
fn samples_pass_however_they_were_saved() {
    for_each_sample(|problem, referee, input, answer| {
        for saved in [
            input.into(),
            format!("\u{feff}{}\x1a", input.replace('\n', "\r\n")),
            input.replace('\n', "\r").replace(' ', "\u{a0}"),
            format!("\n{}", input.replace(' ', "\t").replace('\n', "  \n\n")),
            input.lines().map(str::trim_end).join("\n"),
        ] {
            let outcome = judge(referee, problem.program, &saved, answer);
            assert_eq!(outcome.verdict, Verdict::Ac, "{}: {}", problem.id, outcome.report);
        }
    });
}

#[test]
fn a_bad_word_anywhere_is_refused_with_its_line() {
    for_each_sample(|problem, referee, input, _| {
        let lines = input.lines().collect_vec();
        for (line, bad) in
            [(0, "?"), (lines.len() / 2, "-99999999999999999999"), (lines.len() - 1, "?")]
        {
            let damaged = [&lines[..line], &[bad], &lines[line + 1..]].concat().join("\n");
            let report = judge(referee, problem.program, &damaged, "").report;
            let (status, stderr) = report.split_once("stderr:\n").unwrap_or((&report, ""));
            let refused =
                status.lines().next().unwrap().ends_with(": 2") && stderr.lines().count() == 1;
            let place = format!("    line {}: ", line + 1);
            assert!(refused && stderr.starts_with(&place), "{}: {report}", problem.id);
        }
    });
}
