//! Finding, settings and comparisons, in this process. No row starts Cargo, so a table may be long.

use crate::project::{Project, built};
use clap::Parser;
use itertools::Itertools;
use judge_cli::{Cli, Command, Plan};
use judge_kit::program::Workshop;
use judge_kit::referee::Verdict::{Ac, Fail, Pe, Wa};
use judge_kit::referee::{Outcome, Referee};
use pretty_assertions::assert_eq;
use std::path::PathBuf;
use std::sync::LazyLock;
use tempfile::tempdir;

static ECHO: LazyLock<PathBuf> = LazyLock::new(|| built("programs/echo.rs"));

/// Gives `look` the plan that `judge test a` would make with these flags.
fn with_plan<T>(project: &Project, flags: &[&str], look: impl FnOnce(&Plan) -> T) -> T {
    let cli = Cli::parse_from([&["judge", "test"], flags].concat());
    let Command::Test(options) = cli.command else { unreachable!() };
    let problem = judge_cli::Project::at(project.root.clone(), None).find("a").unwrap();
    look(&Plan::new(&problem, &options.judging, options.cases.dir.as_deref()).unwrap())
}

/// What each case gets, if the solution prints its input.
fn outcomes(project: &Project, flags: &[&str]) -> Vec<Outcome> {
    with_plan(project, flags, |plan| {
        // The plan's own referee would build a checker in the real user's cache.
        let workshop = Workshop::new(&project.root, &project.cache);
        let referee = Referee::new(plan.rules.clone(), "a", &workshop).unwrap();
        plan.cases.iter().map(|case| referee.trial(&ECHO, case).outcome).collect()
    })
}

#[test]
fn a_word_means_one_solution_or_is_refused() {
    let folder = tempdir().unwrap();
    let files = "--- codeforces-2100-c.rs\n--- codeforces-2100-d.rs\n--- cses-1072.rs\n--- d.rs
--- slow_c.rs\n--- gen_e.rs";
    let project = judge_cli::Project::at(Project::outside(&folder, files).root, None);
    for (word, id) in [
        ("cses-1072", "cses-1072"),
        ("1072", "cses-1072"),
        ("CSES", "cses-1072"),
        ("c", "codeforces-2100-c"),
        ("2100d", "codeforces-2100-d"),
        ("d", "d"),
        ("slow", "slow_c"),
    ] {
        assert_eq!(project.find(word).unwrap().id, id, "{word}");
    }
    for (word, error) in [
        ("2100", r#""2100" could be codeforces-2100-c, codeforces-2100-d"#),
        ("e", r#"no problem matches "e""#),
        ("cses-1027", r#"no problem matches "cses-1027"; did you mean `cses-1072`?"#),
    ] {
        assert_eq!(project.find(word).err().unwrap().to_string(), error);
    }
}

#[test]
fn a_flag_wins_over_the_header_and_that_over_cph_and_the_judge() {
    let folder = tempdir().unwrap();
    let project = Project::outside(&folder, "--- a.rs");
    let memory = |flags: &[&str]| with_plan(&project, flags, |plan| plan.rules.memory_mb());
    assert_eq!(memory(&[]), 256);
    project.write("a.rs", "//! - judge: atcoder");
    assert_eq!(memory(&[]), 1024);
    project.write(".cph/.a.rs_1.prob", r#"{"memoryLimit": 64, "tests": []}"#);
    assert_eq!(memory(&[]), 64);
    project.write("a.rs", "//! - judge: atcoder\n//! - memory-limit: 32 MB");
    assert_eq!(memory(&[]), 32);
    assert_eq!(memory(&["--memory-limit=16"]), 16);
}

#[test]
fn each_judge_compares_in_its_own_way() {
    let folder = tempdir().unwrap();
    let project = Project::outside(&folder, "--- a.rs");
    for (judge, output, answer, verdict) in [
        ("beecrowd", "1 2\n", "1 2", Ac),
        ("beecrowd", "1 2", "1 2", Pe),
        ("beecrowd", "1 2 \n", "1 2\n", Pe),
        ("beecrowd", "1 2 \n", "1 2 \r\n", Ac),
        ("beecrowd", "1 2\n\n", "1 2 \n", Ac),
        ("beecrowd", "1\n\n2\n", "1\n\n2\n\n", Pe),
        ("beecrowd", "1\n\n2\n\n", "1\r\n\r\n2\r\n\r\n", Ac),
        ("beecrowd", "", "", Ac),
        ("beecrowd", "1 3", "1 2", Wa),
        ("dmoj", "\n 1  2\n\n3", "1 2\n3\n", Ac),
        ("dmoj", "1\n2\n", "1 2\n", Wa),
        ("kattis", "YES\n1", "yes 1\n", Ac),
    ] {
        project.sample("a/1", output, answer);
        let outcome = outcomes(&project, &["--judge", judge]).remove(0);
        assert_eq!(outcome.verdict, verdict, "{judge}: {output:?} for {answer:?}");
    }
}

#[test]
fn cph_trims_each_line_and_forgives_no_more() {
    let folder = tempdir().unwrap();
    let saved = r#"{"tests": [{"input": "\n a \n  b", "output": "a\nb"}, {"input": "a  b", "output": "a b"}]}"#;
    let project = Project::outside(&folder, &format!("--- a.rs\n--- .cph/.a.rs_1.prob\n{saved}"));
    let verdicts = outcomes(&project, &[]).iter().map(|outcome| outcome.verdict).collect_vec();
    assert_eq!(verdicts, [Ac, Wa]);
}

/// It writes its input to the file that the output names, and exits with 42 unless that is a message.
const VALIDATOR: &str = r#"fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let name = std::io::read_to_string(std::io::stdin()).unwrap();
    let (name, text) = name.split_once(' ').unwrap();
    std::fs::write(format!("{}{name}", arguments[3]), text).unwrap();
    std::process::exit(if name.contains("message") { 43 } else { 42 })
}"#;

#[test]
fn a_kattis_validators_points_and_messages_count() {
    let folder = tempdir().unwrap();
    let files = format!("--- a.rs\n//! - compare: kattis check.rs\n--- check.rs\n{VALIDATOR}");
    let project = Project::outside(&folder, &files);
    for (input, verdict, part) in [
        ("score_multiplier.txt 1", Ac, ""),
        ("score_multiplier.txt 0", Wa, "partial points"),
        ("score_multiplier.txt 0.5", Wa, "partial points"),
        ("score.txt 0", Wa, "partial points"),
        ("score.txt many", Fail, "score.txt is no number"),
        ("teammessage.txt too long", Wa, "says:\n    too long\noutput:\n    teamm"),
    ] {
        project.sample("a/1", input, "");
        let outcome = outcomes(&project, &[]).remove(0);
        assert_eq!(outcome.verdict, verdict, "{input}");
        assert!(outcome.report.contains(part), "{input}: {}", outcome.report);
    }
}
