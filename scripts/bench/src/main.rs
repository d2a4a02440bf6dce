//! `cargo speed`: every figure in docs/performance.md.

mod bundles;
mod limits;
mod peers;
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
    /// The commit to compare with
    #[arg(long, value_name = "COMMIT", default_value = "b5051f3")]
    baseline: String,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    /// judge-io against proconio, std and itoa
    Io,
    /// Three solutions against textbook C++
    Cpp,
    /// Every solution on its largest inputs
    Limits,
    /// The sizes of bundles, and the wait for each
    Bundles,
    /// The judge tool against a shell loop and against Cargo
    Tool,
    /// The first build, against the baseline's
    Cold,
}

fn main() -> Result<()> {
    let Options { parts, baseline } = Options::parse();
    let bench = race::Bench::new(baseline)?;
    for part in if parts.is_empty() { Part::value_variants() } else { &parts } {
        match part {
            Part::Io => peers::io(&bench)?,
            Part::Cpp => peers::cpp(&bench)?,
            Part::Limits => limits::limits(&bench)?,
            Part::Bundles => bundles::bundles(&bench)?,
            Part::Tool => tool::tool(&bench)?,
            Part::Cold => tool::cold(&bench)?,
        }
        println!();
    }
    Ok(())
}
