//! How `judge stress` talks to a test file: a request in the environment, and files in reply.

use crate::referee::Checks;
use crate::rules::Rules;
use crate::stress::Progress;
use serde::{Deserialize, Serialize};
use std::fs;
use std::path::PathBuf;

/// The environment variable that holds a [`Hunt`], as JSON.
pub const VARIABLE: &str = "JUDGE_HUNT";

/// A longer stress test than `cargo test` runs, of the program and the rules that `judge test` has.
#[derive(Serialize, Deserialize)]
pub struct Hunt {
    pub seed: u64,
    pub cases: u32,
    pub program: PathBuf,
    pub rules: Rules,
    pub checks: Checks,
    /// Each call of `Problem::stress` keeps its [`Progress`] in a file here.
    pub replies: PathBuf,
}

impl Hunt {
    /// A file that is being written just now is left out.
    pub fn progress(&self) -> Vec<Progress> {
        let mut all = Vec::new();
        for file in self.replies.read_dir().into_iter().flatten().flatten() {
            all.extend(serde_json::from_slice(&fs::read(file.path()).unwrap_or_default()));
        }
        all
    }
}
