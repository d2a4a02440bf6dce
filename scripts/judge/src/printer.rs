//! The report of `judge test`: a line or a JSON object for each case, and the totals.

use crate::out::outln;
use crate::paths::shown;
use crate::status::Status;
use crate::{cli, report};
use itertools::Itertools;
use judge_kit::case::TestCase;
use judge_kit::full_tests;
use judge_kit::printable::escape;
use judge_kit::process::Usage;
use judge_kit::referee::{Outcome, Trial, Verdict};
use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

/// Failures of one problem after this many get only their line.
const REPORTS: usize = 5;

pub struct Printer<'a> {
    options: &'a cli::Test,
    width: usize,
    verdicts: Vec<Verdict>,
    failures: HashMap<String, usize>,
    /// The remarks that have been made, each with its problem.
    remarks: HashSet<(String, &'static str)>,
    saved: usize,
    not_run: usize,
    small_passes: Option<SmallPasses>,
}

/// An attempt's small cases that have passed so far, which share one line.
struct SmallPasses {
    problem: String,
    count: usize,
    /// The longest time and the most memory.
    usage: Usage,
}

impl<'a> Printer<'a> {
    /// `widths` has the length of each case's name.
    pub fn new(options: &'a cli::Test, widths: &[usize]) -> Self {
        let width = widths.iter().copied().max().unwrap_or(0).min(60);
        Printer {
            options,
            width,
            verdicts: Vec::new(),
            failures: HashMap::new(),
            remarks: HashSet::new(),
            saved: 0,
            not_run: 0,
            small_passes: None,
        }
    }

    pub fn unjudged(&mut self, problem: &str, outcome: &Outcome) {
        self.end_small_passes();
        self.verdicts.push(outcome.verdict);
        self.print(problem, None, outcome, "", None);
    }

    /// Puts a trial's remarks into its report. A reader gets each once for a problem.
    pub fn add_remarks(&mut self, problem: &str, trial: &mut Trial) {
        for &remark in &trial.remarks {
            if self.remarks.insert((problem.into(), remark)) || self.options.json {
                trial.outcome.report += &format!("{remark}\n");
            }
        }
    }

    pub fn case(&mut self, problem: &str, case: &TestCase, trial: Trial, saved: Option<PathBuf>) {
        self.end_small_passes();
        let Trial { mut outcome, errors, output, .. } = trial;
        if let Some(file) = saved {
            self.saved += 1;
            outcome.report += &format!("saved the output as {}, unchecked\n", shown(&file));
        } else {
            self.verdicts.push(outcome.verdict);
        }
        if outcome.verdict.is_wrong() || outcome.verdict == Verdict::Fail {
            let failures = self.failures.entry(problem.into()).or_default();
            *failures += 1;
            if *failures > REPORTS && !self.options.json && !full_tests::is_small(case) {
                outcome.report.clear();
            } else if let Some(file) = case.input.as_ref().and_then(|input| input.path()) {
                outcome.report += &format!("input file: {}\n", shown(file));
            }
        }
        let output = self.options.show_output.then(|| String::from_utf8_lossy(&output));
        self.print(problem, Some(&case.name), &outcome, &errors, output.as_deref());
    }

    pub fn small_pass(&mut self, problem: &str, case: &TestCase, trial: Trial) {
        let has_stderr = self.options.stderr && !trial.errors.is_empty();
        if self.options.json
            || self.options.show_output
            || has_stderr
            || !trial.outcome.report.is_empty()
        {
            return self.case(problem, case, trial, None);
        }
        self.verdicts.push(Verdict::Ac);
        let passes = self.small_passes.get_or_insert_with(|| SmallPasses {
            problem: problem.into(),
            count: 0,
            usage: Usage::default(),
        });
        passes.count += 1;
        passes.usage.time = passes.usage.time.max(trial.outcome.usage.time);
        passes.usage.memory_kb = passes.usage.memory_kb.max(trial.outcome.usage.memory_kb);
    }

    fn end_small_passes(&mut self) {
        let Some(SmallPasses { problem, count, usage }) = self.small_passes.take() else { return };
        let name = format!("{problem}/full/{count} small");
        let outcome = Outcome { verdict: Verdict::Ac, usage, report: String::new() };
        outln!("{}", report::case(&name, self.width, &outcome));
    }

    /// Counts a full test that comes after a failure.
    pub fn not_run(&mut self) {
        self.not_run += 1;
    }

    fn print(
        &mut self,
        problem: &str,
        case: Option<&str>,
        outcome: &Outcome,
        errors: &str,
        output: Option<&str>,
    ) {
        if self.options.json {
            let mut object = serde_json::json!({
                "problem": problem,
                "case": case,
                "verdict": outcome.verdict,
                "time_ms": outcome.usage.time.as_millis() as u64,
                "memory_kb": outcome.usage.memory_kb,
                "report": outcome.report,
            });
            if self.options.stderr {
                object["stderr"] = errors.into();
            }
            if let Some(output) = output {
                object["output"] = output.into();
            }
            return outln!("{object}");
        }
        let name = [problem].into_iter().chain(case).join("/");
        outln!("{}", report::case(&name, self.width, outcome));
        if !outcome.report.is_empty() {
            outln!("{}", report::details(&outcome.report));
        }
        if let Some(output) = output {
            print_whole("all of the output", output);
        }
        if self.options.stderr && !errors.is_empty() {
            print_whole("all of stderr", errors);
        }
    }

    pub fn finish(mut self) -> Status {
        self.end_small_passes();
        let failed = self.verdicts.iter().filter(|verdict| verdict.is_failure()).collect_vec();
        if !self.options.json {
            outln!("{}", self.totals(&failed));
        }
        let status =
            |verdict: &Verdict| if verdict.is_wrong() { Status::Failed } else { Status::Broken };
        failed.into_iter().map(status).max().unwrap_or(Status::Passed)
    }

    fn totals(&self, failed: &[&Verdict]) -> String {
        let count = |wanted| self.verdicts.iter().filter(|&&verdict| verdict == wanted).count();
        let mut totals = format!("{} passed, {} failed", count(Verdict::Ac), failed.len());
        if !failed.is_empty() {
            let kinds = failed.iter().sorted().dedup_with_count();
            let kinds = kinds.map(|(count, verdict)| format!("{count} {verdict}")).join(", ");
            totals += &format!(" ({kinds})");
        }
        if count(Verdict::Ran) > 0 {
            totals += &format!(", {} not compared", count(Verdict::Ran));
        }
        if self.saved > 0 {
            totals += &format!(", {} saved", report::count(self.saved, "answer"));
        }
        if self.not_run > 0 {
            totals += &format!(", {} not run", self.not_run);
        }
        totals
    }
}

fn print_whole(title: &str, text: &str) {
    let mut lines = text.lines().map(escape).collect_vec();
    // Blank lines at the end cannot be seen, and some judges mind them.
    for line in lines.iter_mut().rev().take_while(|line| line.trim().is_empty()) {
        *line = "(blank line)".into();
    }
    let lines = lines.iter().map(|line| format!("\n          {line}")).join("");
    outln!("      {title}:{}", if lines.is_empty() { " none" } else { &lines });
}
