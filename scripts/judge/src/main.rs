//! `judge`: test, stress and bundle Rust solutions. A command finds its problems, builds them,
//! has the kit run and judge them or the bundler bundle them, and reports.

mod build;
mod bundle;
mod cli;
mod companion;
mod files;
mod find;
mod jobs;
mod list;
mod listen;
mod new;
mod practice;
mod printer;
mod report;
mod run;
mod stress;
mod test;
mod watch;

use anyhow::Result;
use clap::{CommandFactory, Parser};
use cli::{Cli, Command};
use find::Project;
use std::process::ExitCode;

/// The exit status. A worse one is greater.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Passed = 0,
    /// A solution is wrong, or cannot be submitted.
    Failed = 1,
    /// The command could not do its job.
    Broken = 2,
}

fn main() -> ExitCode {
    judge_kit::process::adopt_orphans();
    let status = dispatch(Cli::parse()).unwrap_or_else(|error| {
        report::error(&error);
        Status::Broken
    });
    ExitCode::from(status as u8)
}

fn dispatch(cli: Cli) -> Result<Status> {
    let project = || Project::here(cli.manifest_path.as_deref());
    match &cli.command {
        Command::Test(options) if options.watch => watch::watch(project, options),
        Command::Test(options) => test::test(&project()?, options),
        Command::Bundle(options) => bundle::bundle(&project()?, options),
        Command::Stress(options) => stress::stress(&project()?, options),
        Command::New { ids, judge } => new::new(&project()?, ids, judge.as_deref()),
        Command::Listen { port, once } => listen::listen(project, *port, *once),
        Command::Run { problem, checks } => run::run(&project()?.chosen(problem, &[])?, *checks),
        Command::Practice { id: Some(id) } => practice::start(&project()?, id),
        Command::Practice { id: None } => practice::course(&project()?),
        Command::Hint { id } => practice::hint(&project()?, id),
        Command::List { update } => list::list(&project()?, update.as_deref()),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Cli::command(), "judge", &mut script);
            anstream::print!("{}", String::from_utf8(script)?);
            Ok(Status::Passed)
        }
    }
}
