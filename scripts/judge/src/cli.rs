//! The command line.

use clap::{Args, Parser, Subcommand};
use judge_kit::compare::Comparison;
use judge_kit::header::{parse_megabytes, parse_time};
use judge_kit::judges::Edition;
use std::path::PathBuf;
use std::time::Duration;

/// A local judge for the src/bin/ID.rs solutions of a Cargo project. Any unique part of an ID will do.
#[derive(Parser)]
#[command(
    name = "judge",
    version,
    after_help = "Examples:
  judge new two-sum --judge cses
  judge test two-sum
  judge bundle two-sum

Exit status: 0 all is well, 1 a solution failed, 2 the command could not do its job."
)]
pub struct Cli {
    /// The project's Cargo.toml [default: the nearest one]
    #[arg(long, global = true, value_name = "PATH")]
    pub manifest_path: Option<PathBuf>,
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Run solutions on their samples
    #[command(
        after_help = "Examples:\n  judge test\n  judge test 2808 --dir downloads --time-limit 0.5"
    )]
    Test(Test),
    /// Make one main.rs, and check it the way the judge will build it
    #[command(
        after_help = "Examples:\n  judge bundle 2808\n  judge bundle 2808 --judge kattis -o -"
    )]
    Bundle(Bundle),
    /// Compare a solution with its brute force, and save a shrunk failure as a sample
    #[command(after_help = "Example:\n  judge stress knight-walk --seed 7 --cases 5000")]
    Stress(Stress),
    /// Create a solution, its test file and its sample folder
    #[command(after_help = "Example:\n  judge new cses-1068 --judge cses")]
    New {
        /// The name of the new binary
        id: String,
        /// The judge to name in the header
        #[arg(long, value_name = "NAME")]
        judge: Option<String>,
    },
    /// Create problems that the Competitive Companion browser extension sends
    #[command(after_help = "Example:\n  judge listen --once")]
    Listen {
        /// The port on 127.0.0.1 [default: the first free one of the extension's]
        #[arg(long)]
        port: Option<u16>,
        /// Stop after one problem or contest
        #[arg(long)]
        once: bool,
    },
    /// Run a solution on the terminal's input
    #[command(after_help = "Example:\n  echo d4 b5 | judge run 2808")]
    Run {
        /// The problem
        id: String,
        /// Panic on arithmetic overflow
        #[arg(long)]
        overflow_checks: bool,
    },
    /// Print the problems with judge, technique and complexity
    #[command(after_help = "Examples:\n  judge list\n  judge list --update README.md")]
    List {
        /// Rewrite the table between <!-- problems --> and <!-- /problems --> in a Markdown file
        #[arg(long, value_name = "FILE")]
        update: Option<PathBuf>,
    },
    /// Print a completion script
    #[command(after_help = "Example:\n  source <(judge completions bash)")]
    Completions {
        /// The shell that will read it
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
pub struct Test {
    /// The problems [default: all]
    #[arg(value_name = "ID")]
    pub ids: Vec<String>,
    /// Take one problem's cases from this folder
    #[arg(long, value_name = "FOLDER")]
    pub dir: Option<PathBuf>,
    /// Override the header's time limit
    #[arg(long, value_name = "SECONDS", value_parser = parse_time)]
    pub time_limit: Option<Duration>,
    /// Override the header's memory limit
    #[arg(long, value_name = "MB", value_parser = parse_megabytes)]
    pub memory_limit: Option<u64>,
    /// Override the comparison: lines, tokens, exact, "float 1e-6", checker, "testlib PATH" or "kattis PATH"
    #[arg(long, value_name = "HOW")]
    pub compare: Option<Comparison>,
    /// Panic on arithmetic overflow
    #[arg(long)]
    pub overflow_checks: bool,
    /// Print only one JSON object for each case
    #[arg(long)]
    pub json: bool,
    /// Run again whenever a source file or sample is saved
    #[arg(long)]
    pub watch: bool,
}

#[derive(Args)]
pub struct Bundle {
    /// The problem
    #[arg(required_unless_present = "all")]
    pub id: Option<String>,
    /// Bundle every problem
    #[arg(long, conflicts_with_all = ["id", "output"])]
    pub all: bool,
    /// Override the header's judge
    #[arg(long, value_name = "NAME")]
    pub judge: Option<String>,
    /// Where to write, or - for stdout [default: target/submit/ID/main.rs]
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// The compiler to check with [default: the judge's version, from JUDGE_RUSTC or rustup]
    #[arg(long, value_name = "PATH")]
    pub rustc: Option<PathBuf>,
    /// Check under these editions, not the judge's
    #[arg(long, value_name = "YEAR", value_delimiter = ',')]
    pub edition: Vec<Edition>,
    /// Run the samples under every edition, and fail on any warning, such as a missing compiler
    #[arg(long)]
    pub strict: bool,
}

#[derive(Args)]
pub struct Stress {
    /// The problem
    pub id: String,
    /// Repeat an earlier run [default: a new one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// How many inputs to try
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    pub cases: u32,
}
