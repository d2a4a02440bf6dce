//! `judge run`: hands the terminal to a solution, and exits as it does.

use crate::cli::{Building, Judging};
use crate::find::Problem;
use crate::judging::Plan;
use crate::out::{copy_to_stdout, to_stderr};
use crate::status::Status;
use crate::{build, paths, report};
use anyhow::{Context, Result, bail};
use judge_kit::backtrace::OwnFrames;
use judge_kit::referee::Verdict;
use judge_kit::scratch::Scratch;
use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::process::{Command, Stdio};

/// Gives the exit status.
pub fn run(problem: &Problem, building: &Building) -> Result<i32> {
    let mut flags = Judging::default();
    flags.building = building.clone();
    let Plan { rules, recipe, .. } = Plan::new(problem, &flags, None)?;
    let program = match build::one(problem, &rules, &recipe) {
        Ok(program) => program,
        Err(failure) if failure.verdict == Verdict::Ce => {
            report::note(&format!("{}: {}", problem.name, failure.report));
            return Ok(Status::Failed as i32);
        }
        Err(failure) => bail!(failure.report),
    };
    let mut command = Command::new(program.path());
    judge_kit::process::set_stack(&mut command, rules.stack_mb());
    if rules.interactor.is_some() {
        report::note("you are the judge: type its lines");
    }
    // A solution with named files gets our stdin and stdout as those files.
    let folder =
        (rules.input.is_some() || rules.output.is_some()).then(Scratch::new).transpose()?;
    if let Some(folder) = &folder {
        command.current_dir(folder.path());
        if let Some(name) = &rules.input {
            report::note(&format!("stdin, up to its end, becomes {name}"));
            io::copy(&mut io::stdin(), &mut File::create(folder.path().join(name))?)?;
        }
    }
    if building.debug {
        command.env("RUST_BACKTRACE", "1").stderr(Stdio::piped());
    }
    let mut child = command.spawn()?;
    if let Some(errors) = child.stderr.take() {
        let mut frames = OwnFrames::default();
        for line in BufReader::new(errors).split(b'\n') {
            let shown = frames.filter(&String::from_utf8_lossy(&line?));
            to_stderr(format_args!("{}", paths::clickable(&shown, &problem.home.root)));
        }
    }
    let status = child.wait()?;
    if let Some((folder, name)) = folder.zip(rules.output).filter(|_| status.success()) {
        let output = File::open(folder.path().join(&name))
            .with_context(|| format!("{} did not create {name}", problem.name))?;
        copy_to_stdout(output)?;
    }
    status.code().with_context(|| format!("{} ended with {status}", problem.name))
}
