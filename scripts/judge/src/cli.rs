//! The command line.

use clap::{Args, Parser, Subcommand};
use judge_kit::check::{Check, Helper};
use judge_kit::judges::Edition;
use judge_kit::program::Program;
use judge_kit::quantity::{parse_megabytes, parse_time};
use judge_kit::rules::Rules;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

/// A local judge for Rust solutions, in a Cargo project or as lone files.
///
/// An ID is a binary's name, any unique part of one, its letter, or the path of a source file.
#[derive(Parser)]
#[command(
    name = "judge",
    version,
    after_help = "Examples:
  judge test a.rs
  judge new two-sum --judge cses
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
    /// Compare a solution with its brute force, and save a small failure as a sample
    #[command(
        after_help = "Examples:\n  judge stress a\n  judge stress a --gen gen.py --brute slow.rs\n  judge stress knight-walk --seed 7 --cases 5000"
    )]
    Stress(Stress),
    /// Make this folder a Cargo package of its files, for rust-analyzer and your own libraries, and build its crates
    #[command(after_help = "Example:\n  judge init --judge atcoder\n  cargo add --path ../algo")]
    Init {
        /// Take this judge's versions of the crates, and make it the judge of new solutions
        #[arg(long, value_name = "NAME")]
        judge: Option<String>,
    },
    /// Keep a typed or pasted input as a new case
    #[command(
        after_help = "Examples:\n  judge add a\n  echo 2 3 | judge add a --answer 5\n  judge add a --answer big.out < big.in"
    )]
    Add {
        #[command(flatten)]
        problem: Choice,
        /// The right output, or a file that holds it [default: ask on a terminal, and otherwise none]
        #[arg(long, value_name = "TEXT|FILE", allow_hyphen_values = true)]
        answer: Option<String>,
    },
    /// Create solutions, each with a folder for its samples
    #[command(after_help = "Example:\n  judge new a b c --judge codeforces")]
    New {
        /// Their names
        #[arg(required = true, value_name = "ID")]
        ids: Vec<String>,
        /// The judge to name in the header [default: the one that an ID starts with, its neighbours', or `init`'s]
        #[arg(long, value_name = "NAME")]
        judge: Option<String>,
    },
    /// Create problems that the Competitive Companion browser extension sends
    #[command(after_help = "Example:\n  judge listen --once")]
    Listen {
        /// The port on 127.0.0.1 and ::1 [default: the first free one of the extension's]
        #[arg(long)]
        port: Option<u16>,
        /// Stop after one problem or contest
        #[arg(long)]
        once: bool,
    },
    /// Run a solution on the terminal's input, where you can also play an interactive judge
    #[command(after_help = "Example:\n  echo d4 b5 | judge run 2808")]
    Run {
        #[command(flatten)]
        problem: Choice,
        #[command(flatten)]
        building: Building,
    },
    /// Start an attempt at a problem of the course, or list the course
    #[command(
        after_help = "Examples:\n  judge practice\n  judge practice 1.1\n  judge test my-2808"
    )]
    Practice {
        /// The problem, or its number in the list [default: list them, and name the next]
        id: Option<String>,
    },
    /// Give one more hint for a problem of the course
    #[command(after_help = "Example:\n  judge hint 2808")]
    Hint {
        /// The problem, or its number in the list
        id: String,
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
pub struct Choice {
    /// The problem
    #[arg(required_unless_present = "last")]
    pub id: Option<String>,
    /// Take the solution that was saved last
    #[arg(long, conflicts_with = "id")]
    pub last: bool,
}

/// How a solution is built.
#[derive(Args, Clone, Default)]
pub struct Building {
    /// Panic on arithmetic overflow in your code, and in generic code that it calls
    #[arg(long)]
    pub overflow_checks: bool,
    /// Turn on debug assertions and overflow checks, and show a panic's backtrace
    #[arg(long)]
    pub debug: bool,
    /// Turn on these features of the package [default: those in its `[package.metadata.judge]`]
    #[arg(short = 'F', long, value_name = "NAMES", value_delimiter = ',')]
    pub features: Option<Vec<String>>,
    /// Turn off the package's default features
    #[arg(long)]
    pub no_default_features: bool,
}

/// How a solution is judged, by `test`, `stress` and `bundle` alike.
#[derive(Args, Default)]
pub struct Judging {
    /// Override the header's judge
    #[arg(long, value_name = "NAME")]
    pub judge: Option<String>,
    /// Override the header's time limit
    #[arg(long, value_name = "SECONDS", value_parser = parse_time)]
    time_limit: Option<Duration>,
    /// Override the header's memory limit
    #[arg(long, value_name = "MB", value_parser = parse_megabytes)]
    pub memory_limit: Option<u64>,
    #[arg(long, value_name = "HOW", help = format!("Override the comparison: {}", Check::forms()))]
    #[arg(value_parser = of_several_words::<Check>)]
    compare: Option<Check>,
    /// Play each case with an interactor: rust, "testlib PATH" or "kattis PATH"
    #[arg(long, value_name = "HOW", value_parser = of_several_words::<Helper>)]
    interactor: Option<Helper>,
    #[command(flatten)]
    pub building: Building,
}

impl Judging {
    pub fn rules(&self) -> Rules {
        let mut rules = Rules {
            time_limit: self.time_limit,
            memory_limit_mb: self.memory_limit,
            check: self.compare.clone(),
            interactor: self.interactor.clone(),
            ..Rules::default()
        };
        if let Some(Check::Program(checker)) = &mut rules.check {
            start_from_here(checker);
        }
        if let Some(interactor) = &mut rules.interactor {
            start_from_here(interactor);
        }
        rules
    }
}

/// For a command that runs the stored cases.
#[derive(Args, Default)]
pub struct Cases {
    /// Take one problem's cases from this folder
    #[arg(long, value_name = "FOLDER")]
    pub dir: Option<PathBuf>,
    /// How many cases to run at once [default: the number of cores]
    #[arg(short, long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    pub jobs: Option<u16>,
}

/// A path on the command line starts here, not at the package.
fn start_from_here(helper: &mut Helper) {
    if let Some(command) = helper.command_mut()
        && let Some(anchored) = Program::anchored(command, ".".as_ref())
    {
        *command = anchored;
    }
}

#[derive(Args)]
pub struct Test {
    /// The problems, or folders of them [default: all in this folder]
    #[arg(value_name = "ID")]
    pub ids: Vec<String>,
    /// Take the solution that was saved last
    #[arg(long, conflicts_with = "ids")]
    pub last: bool,
    #[command(flatten)]
    pub cases: Cases,
    /// Run only the case with this name
    #[arg(long, value_name = "NAME")]
    pub case: Option<String>,
    #[command(flatten)]
    pub judging: Judging,
    /// Show what the program printed, or its dialogue, for every case
    #[arg(long)]
    pub show_output: bool,
    /// Keep what it printed as FOLDER/ID/CASE.txt
    #[arg(long, value_name = "FOLDER")]
    pub output_dir: Option<PathBuf>,
    /// Show stderr for every case
    #[arg(long)]
    pub stderr: bool,
    /// Keep the output as the answer of each input that has none
    #[arg(long)]
    pub save_answers: bool,
    /// Print only one JSON object for each case
    #[arg(long)]
    pub json: bool,
    /// Run again whenever a source file or sample is saved
    #[arg(long)]
    pub watch: bool,
}

#[derive(Args, Default)]
pub struct Bundle {
    /// The problem
    #[arg(required_unless_present_any = ["all", "last"])]
    pub id: Option<String>,
    /// Take the solution that was saved last
    #[arg(long, conflicts_with = "id")]
    pub last: bool,
    /// Bundle every problem in this folder
    #[arg(long, conflicts_with_all = ["id", "last", "output", "dir", "copy"])]
    pub all: bool,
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
    /// Write the best file that there is, even if a check fails
    #[arg(long)]
    pub force: bool,
    /// Also put the bundle on the clipboard
    #[arg(long)]
    pub copy: bool,
    #[command(flatten)]
    pub cases: Cases,
    #[command(flatten)]
    pub judging: Judging,
}

#[derive(Args)]
pub struct Stress {
    #[command(flatten)]
    pub problem: Choice,
    /// What prints an input, given a seed: an ID, a .py or .cpp file, or a command [default: the problem's test file, or a file such as gen.rs beside it]
    #[arg(long = "gen", value_name = "PROGRAM")]
    pub generator: Option<String>,
    /// What prints the right answer, named in the same ways [default: a file such as brute.rs beside it; with --gen, look only for crashes, limits and a checker's refusals]
    #[arg(long, value_name = "PROGRAM")]
    pub brute: Option<String>,
    #[command(flatten)]
    pub judging: Judging,
    /// Repeat an earlier run [default: a new one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// How many inputs to try
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    pub cases: u32,
}

/// In `--compare float 1e-6` the shell gives the flag only `float`.
fn of_several_words<T: FromStr<Err = anyhow::Error>>(value: &str) -> Result<T, String> {
    value.parse().map_err(|error| {
        let advice =
            if value.contains(' ') { "" } else { "; a value of several words needs quotes" };
        format!("{error:#}{advice}")
    })
}
