//! What the bundler is doing, for someone who waits for it.

use judge_kit::version::Version;
use std::fmt;

#[derive(Clone, Copy)]
pub enum Stage {
    Cutting,
    /// With this rustc.
    JudgesCrates(Version),
    Compiling(Version),
    Comparing,
}

impl fmt::Display for Stage {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Stage::Cutting => write!(out, "cutting the libraries"),
            Stage::JudgesCrates(rustc) => {
                write!(out, "building the judge's crates with rustc {rustc}")
            }
            Stage::Compiling(rustc) => write!(out, "compiling with rustc {rustc}"),
            Stage::Comparing => write!(out, "comparing with `cargo build`"),
        }
    }
}
