//! `cargo speed`: every figure in docs/performance.md.

mod bundles;
mod contest;
mod cpp;
mod io;
mod limits;
mod race;
mod tool;

use anyhow::Result;
use clap::{Parser, ValueEnum};

/// Generates inputs, runs each peer side by side, checks that they agree, and prints Markdown.
#[derive(Parser)]
#[command(name = "cargo speed")]
struct Options {
    /// What to measure [default: everything]
    parts: Vec<Part>,
    /// Also compare judge-io and the first build with those of this commit
    #[arg(long, value_name = "COMMIT")]
    baseline: Option<String>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    /// judge-io against proconio, std, itoa and C++
    Io,
    /// Three solutions against textbook C++
    Cpp,
    /// Every solution on its largest inputs
    Limits,
    /// The sizes of bundles, and the wait for each
    Bundles,
    /// The judge tool against a shell loop and against Cargo
    Tool,
    /// The waits in a contest: each command's first time, and a bundle for a judge
    Contest,
    /// The first build
    Cold,
}

fn main() -> Result<()> {
    judge_kit::process::take_charge();
    let Options { parts, baseline } = Options::parse();
    let bench = race::Bench::new(baseline)?;
    for part in if parts.is_empty() { Part::value_variants() } else { &parts } {
        match part {
            Part::Io => io::io(&bench)?,
            Part::Cpp => cpp::cpp(&bench)?,
            Part::Limits => limits::limits(&bench)?,
            Part::Bundles => bundles::bundles(&bench)?,
            Part::Tool => tool::tool(&bench)?,
            Part::Contest => contest::contest(&bench)?,
            Part::Cold => tool::cold(&bench)?,
        }
        println!();
    }
    Ok(())
}
