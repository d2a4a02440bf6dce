//! `cargo speed`: every figure in docs/performance.md.

mod hardest;
mod limits;
mod peers;
mod race;
mod tool;

use anyhow::Result;
use clap::{Parser, ValueEnum};
use std::path::PathBuf;

/// Generates inputs, runs each peer side by side, checks that they agree, and prints Markdown.
#[derive(Parser)]
#[command(name = "cargo speed")]
struct Options {
    /// What to measure [default: everything]
    parts: Vec<Part>,
    /// The compiler that builds the bundles [default: the installed one]
    #[arg(long, value_name = "PATH", default_value = "rustc", hide_default_value = true)]
    rustc: PathBuf,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    /// judge-io against proconio, std and itoa
    Io,
    /// Three solutions against textbook C++
    Cpp,
    /// Every bundle on its hardest input, and on ten times that
    Limits,
    /// The judge tool against a shell loop and against rustc
    Tool,
}

fn main() -> Result<()> {
    let Options { parts, mut rustc } = Options::parse();
    if rustc.components().count() > 1 {
        rustc = std::path::absolute(rustc)?;
    }
    let bench = race::Bench::new()?;
    for part in if parts.is_empty() { Part::value_variants() } else { &parts } {
        match part {
            Part::Io => peers::io(&bench)?,
            Part::Cpp => peers::cpp(&bench)?,
            Part::Limits => limits::limits(&bench, &rustc)?,
            Part::Tool => tool::tool(&bench, &rustc)?,
        }
        println!();
    }
    Ok(())
}
