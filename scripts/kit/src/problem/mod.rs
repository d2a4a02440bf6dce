//! What a problem's test file calls: its binary against a brute force and against known mistakes.

#[cfg(feature = "proptest")]
mod shrinking;

use crate::full_tests::{Generator, small_inputs};
use crate::helper_run::{helper_limits, output_of};
use crate::judges::Judges;
use crate::program::{self, Language, Workshop};
use crate::referee::{Checks, Referee, Verdict, run_helper};
use crate::rules::Rules;
use crate::settings::Settings;
use crate::stress::{self, Inputs};
use crate::{samples, text};
use anyhow::Result;
use itertools::Itertools;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The [`Problem`] whose binary has this name, for use in an integration test.
#[macro_export]
macro_rules! problem {
    ($id:literal) => {
        $crate::Problem {
            id: $id,
            program: env!(concat!("CARGO_BIN_EXE_", $id)),
            package: env!("CARGO_MANIFEST_DIR"),
            cache: env!("CARGO_TARGET_TMPDIR"),
        }
    };
}

/// A brute force or a wrong version. What takes this is compiled once, here, and a generic function
/// would be compiled again in every test file.
type Method<'a> = &'a dyn Fn(&str) -> String;

/// A solution under test. Each method panics, as an assertion does, if its check fails.
pub struct Problem<'a> {
    pub id: &'a str,
    pub program: &'a str,
    pub package: &'a str,
    pub cache: &'a str,
}

impl Problem<'_> {
    /// Checks the binary against the brute force on each of `inputs`.
    #[track_caller]
    pub fn agrees_on(
        &self,
        inputs: impl IntoIterator<Item = String>,
        brute_force: impl Fn(&str) -> String,
    ) {
        self.agrees_on_all(Listed { inputs: &mut inputs.into_iter(), brute_force: &brute_force });
    }

    #[track_caller]
    fn agrees_on_all(&self, mut inputs: Listed) {
        let (referee, program) = (self.referee().unwrap(), self.program.as_ref());
        let progress = stress::search(&referee, program, &mut inputs, &mut |_| {}).unwrap();
        if let Some(finding) = progress.finding {
            panic!("{}: {}", finding.verdict, finding.report);
        }
        assert!(progress.passed > 0, "there were no inputs to try");
    }

    /// Checks that one of the samples would expose a wrong version.
    #[track_caller]
    pub fn sample_catches(&self, sample: &str, wrong_version: impl Fn(&str) -> String) {
        let verdict = self.verdict_on(sample, &wrong_version);
        assert_eq!(verdict, Verdict::Wa, "sample {sample} lets the wrong version through");
    }

    /// As [`Problem::sample_catches`], and checks that the mistake is one that a person could
    /// submit: it gets the statement's example right, which is the first sample named `statement`.
    #[track_caller]
    pub fn exposes(&self, sample: &str, mistake: impl Fn(&str) -> String) {
        let cases = samples::list(&self.samples()).unwrap().cases;
        let example = cases.iter().find(|case| case.name.starts_with("statement"));
        let example = &example.expect("there is no sample named `statement`").name;
        let verdict = self.verdict_on(example, &mistake);
        assert_eq!(verdict, Verdict::Ac, "the mistake fails on {example}");
        self.sample_catches(sample, mistake);
    }

    /// Checks that a wrong method fails on one of the small cases that a practice attempt gets.
    /// It must also pass one, which shows that it is at least a method for this task.
    #[track_caller]
    pub fn small_cases_catch(&self, method: impl Fn(&str) -> String) {
        self.try_on_small_cases(&method);
    }

    #[track_caller]
    fn try_on_small_cases(&self, method: Method) {
        let (package, cache) = (Path::new(self.package), Path::new(self.cache));
        let (folder, referee) = (tempfile::tempdir().unwrap(), self.referee().unwrap());
        let limits = helper_limits(referee.rules().time());
        let (mut has_passed, mut has_failed) = (false, false);
        for case in small_inputs(self.id, package, cache, folder.path()).unwrap() {
            let input = case.input.expect("a generator makes inputs");
            let run =
                run_helper(referee.rules(), Command::new(self.program), &input, limits).unwrap();
            let answer = output_of("the solution", run).unwrap();
            let input = String::from_utf8(input.read().unwrap()).unwrap();
            let output = method(&input);
            match referee.verify(input.as_ref(), output.as_ref(), answer.as_ref()) {
                (Verdict::Ac, _) => has_passed = true,
                (Verdict::Wa, _) => has_failed = true,
                (verdict, report) => panic!("{verdict} on {}: {report}", case.name),
            }
            if has_passed && has_failed {
                return;
            }
        }
        assert!(has_failed, "every small case lets the wrong method through");
        panic!("the wrong method passes no small case");
    }

    /// Checks that the std-only program in `source`, from the package's folder, passes the
    /// statement's examples and gets `verdict` on a full test.
    #[track_caller]
    pub fn full_tests_give(&self, verdict: Verdict, source: &str) {
        let (package, cache) = (Path::new(self.package), Path::new(self.cache));
        let language = Language::Rust { main: None };
        let program = program::compile(&[package.join(source)], language, cache).unwrap();
        let referee = self.referee_under(self.rules().unwrap()).unwrap();
        for case in samples::list(&self.samples()).unwrap().cases {
            if case.name.starts_with("statement") {
                let outcome = referee.trial(&program, &case).outcome;
                assert_eq!(
                    outcome.verdict,
                    Verdict::Ac,
                    "{source} on {}: {}",
                    case.name,
                    outcome.report
                );
            }
        }
        let generator = Generator::of(self.id, package, cache).unwrap();
        let cases = generator.full_tests(self.program.as_ref(), &self.referee().unwrap()).unwrap();
        let mut verdicts = cases.iter().map(|case| referee.trial(&program, case).outcome.verdict);
        assert_eq!(verdicts.find(|&found| found != Verdict::Ac), Some(verdict), "{source}");
    }

    /// The problem's referee, with five times the time: tests run unoptimised and side by side.
    pub fn referee(&self) -> Result<Referee> {
        let mut rules = self.rules()?;
        rules.time_limit = Some(5 * rules.time());
        Ok(self.referee_under(rules)?.with_checks(Checks::Overflow))
    }

    fn referee_under(&self, rules: Rules) -> Result<Referee> {
        Referee::new(rules, self.id, &Workshop::new(self.package.as_ref(), self.cache.as_ref()))
    }

    fn rules(&self) -> Result<Rules> {
        let judges = Judges::load(self.package.as_ref())?;
        let settings = Settings::read(&self.source()?, &judges)?;
        settings.warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));
        Ok(settings.rules.on(settings.judge.as_ref()))
    }

    /// The binary's root file: where the manifest puts it, or else where Cargo looks.
    fn source(&self) -> Result<PathBuf> {
        let (package, id) = (Path::new(self.package), self.id);
        let manifest: toml::Table =
            toml::from_str(&text::read_string(&package.join("Cargo.toml")).unwrap_or_default())?;
        let mut binaries =
            manifest.get("bin").and_then(toml::Value::as_array).into_iter().flatten();
        let listed =
            binaries.find(|binary| binary.get("name").and_then(toml::Value::as_str) == Some(id));
        let listed = listed.and_then(|binary| Some(binary.get("path")?.as_str()?.to_owned()));
        let usual =
            [format!("src/bin/{id}.rs"), format!("src/bin/{id}/main.rs"), "src/main.rs".into()];
        let files = listed.into_iter().chain(usual).map(|file| package.join(file));
        Ok(files.find_or_first(|file| file.exists()).unwrap_or_default())
    }

    fn samples(&self) -> PathBuf {
        samples::folder(self.package.as_ref(), "".as_ref(), self.id)
    }

    fn verdict_on(&self, sample: &str, version: Method) -> Verdict {
        let read = |extension| {
            text::read_string(&self.samples().join(format!("{sample}.{extension}"))).unwrap()
        };
        let (input, answer) = (read("in"), read("out"));
        self.referee().unwrap().verify(input.as_ref(), version(&input).as_ref(), answer.as_ref()).0
    }
}

struct Listed<'a> {
    inputs: &'a mut dyn Iterator<Item = String>,
    brute_force: Method<'a>,
}

impl Inputs for Listed<'_> {
    fn fresh(&mut self) -> Result<Option<String>> {
        Ok(self.inputs.next())
    }

    fn answer(&mut self, input: &str) -> Result<Option<String>> {
        Ok(Some((self.brute_force)(input)))
    }

    fn smaller(&mut self, _: &str, _: bool) -> Result<Option<String>> {
        Ok(None)
    }
}
