//! `judge`: test, stress and bundle the `src/bin/ID.rs` solutions of a Cargo project.

mod bundle;
mod cli;
mod companion;
mod list;
mod listen;
mod new;
mod report;
mod stress;
mod test;
mod watch;
mod workspace;

use anyhow::{Context, Result};
use clap::{CommandFactory, Parser};
use cli::{Cli, Command};
use std::process::{self, ExitCode};
use workspace::Workspace;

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
    let workspace = || Workspace::load(cli.manifest_path.as_deref());
    match &cli.command {
        Command::Test(options) if options.watch => watch::watch(workspace, options),
        Command::Test(options) => test::test(&workspace()?, options),
        Command::Bundle(options) => bundle::bundle(&workspace()?, options),
        Command::Stress(options) => stress::stress(&workspace()?, options),
        Command::New { id, judge } => new::new(&workspace()?, id, judge.as_deref()),
        Command::Listen { port, once } => listen::listen(&workspace()?, *port, *once),
        Command::Run { id, overflow_checks } => run(&workspace()?, id, *overflow_checks),
        Command::List { update } => list::list(&workspace()?, update.as_deref()),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Cli::command(), "judge", &mut script);
            anstream::print!("{}", String::from_utf8(script)?);
            Ok(Status::Passed)
        }
    }
}

/// Hands the terminal to a solution, and exits as it does.
fn run(workspace: &Workspace, id: &str, overflow_checks: bool) -> Result<Status> {
    let solution = workspace.find(id)?;
    let header = workspace.header(solution)?;
    let Some(program) = workspace.build(&[solution], overflow_checks)?.remove(&solution.id) else {
        return Ok(Status::Failed);
    };
    let mut command = process::Command::new(program);
    judge_kit::process::set_stack(&mut command, header.memory_limit_mb);
    let status = command.status()?;
    process::exit(status.code().with_context(|| format!("{} ended with {status}", solution.id))?)
}
