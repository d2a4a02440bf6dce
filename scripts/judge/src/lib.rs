//! `judge`: test, stress and bundle Rust solutions. A command finds its problems, builds them,
//! has the kit run and judge them or the bundler bundle them, and reports.
//!
//! This is a library so that tests can find problems and plan their judging without a process.

// Printing goes through `out`. clippy.toml refuses `stdout()` too.
#![warn(clippy::print_stdout, clippy::print_stderr)]

mod add;
mod address;
mod build;
mod bundle;
mod choose;
mod cli;
mod companion;
mod files;
mod find;
mod init;
mod judging;
mod list;
mod listen;
mod made_up;
mod new;
mod out;
mod outputs;
mod package;
mod paths;
mod practice;
mod prepare;
mod printer;
mod report;
mod run;
mod site;
mod status;
mod stress;
mod test;
mod toolchain;
mod waiting;
mod watch;

pub use cli::{Cli, Command};
pub use find::Project;
pub use judging::Plan;

use anyhow::Result;
use clap::{CommandFactory, Parser};
use judge_kit::process;
use status::Status;

/// Does what the command line says, and exits.
pub fn main() -> ! {
    process::take_charge();
    process::on_interrupt(waiting::give_up);
    let status = dispatch(Cli::parse()).unwrap_or_else(|error| {
        report::error(&error);
        Status::Broken as i32
    });
    process::wait_if_ending();
    std::process::exit(status)
}

/// Gives the exit status.
fn dispatch(cli: Cli) -> Result<i32> {
    let project = || Project::here(cli.manifest_path.as_deref());
    let status = match &cli.command {
        Command::Test(options) if options.watch => watch::watch(project, options),
        Command::Test(options) => test::test(&project()?, options),
        Command::Bundle(options) => bundle::bundle(&project()?, options),
        Command::Stress(options) => stress::stress(&project()?, options),
        Command::Init { judge } => init::init(&project()?, judge.as_deref()),
        Command::Add { problem, answer } => {
            add::add(&choose::one(&project()?, problem, &[])?, answer.as_deref())
        }
        Command::New { ids, judge } => new::new(&project()?, ids, judge.as_deref()),
        Command::Listen { port, once } => {
            listen::listen(cli.manifest_path.as_deref(), *port, *once)
        }
        Command::Run { problem, building } => {
            return run::run(&choose::one(&project()?, problem, &[])?, building);
        }
        Command::Practice { id: Some(id) } => practice::start(&project()?, id),
        Command::Practice { id: None } => practice::course(&project()?),
        Command::Hint { id } => practice::hint(&project()?, id),
        Command::List { update } => list::list(&project()?, update.as_deref()),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Cli::command(), "judge", &mut script);
            out::to_stdout(format_args!("{}", String::from_utf8(script)?));
            Ok(Status::Passed)
        }
    };
    Ok(status? as i32)
}
