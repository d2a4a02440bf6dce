//! What Cargo is asked to build, and how.

use crate::cli::Building;
use crate::find::Binary;
use crate::toolchain;
use judge_kit::referee::Checks;
use std::process::Command;

/// How to build, whatever is built.
#[derive(Clone, Debug, Default)]
pub struct Recipe {
    pub checks: Checks,
    /// Under the project's own profile for tests, and not as a release.
    pub is_for_tests: bool,
    pub features: Option<Vec<String>>,
    pub no_default_features: bool,
    /// For Cargo's `--target`.
    pub target: Option<String>,
    /// What the compiler says is not printed.
    pub is_quiet: bool,
}

impl Recipe {
    pub fn new(flags: &Building) -> Recipe {
        let checks = match flags {
            Building { debug: true, .. } => Checks::Debug,
            Building { overflow_checks: true, .. } => Checks::Overflow,
            _ => Checks::None,
        };
        let (features, no_default_features) = (flags.features.clone(), flags.no_default_features);
        Recipe { checks, features, no_default_features, ..Recipe::default() }
    }

    /// A Cargo command in the workspace of `binary`, under this profile. It has no checks yet.
    pub fn cargo(&self, subcommand: &str, binary: &Binary) -> Command {
        let mut cargo = toolchain::cargo();
        cargo.arg(subcommand).arg("--manifest-path").arg(&binary.manifest);
        cargo.arg("--target-dir").arg(&binary.target);
        if !self.is_for_tests {
            cargo.arg("--release");
        }
        cargo.args(self.target.iter().map(|target| format!("--target={target}")));
        // The ledger needs all that is built to be in one folder.
        cargo.env("CARGO_BUILD_BUILD_DIR", &binary.target).current_dir(&binary.root);
        cargo
    }

    /// The command line's choice of features, or else the project's.
    pub fn feature_flags(&self, binary: &Binary) -> Vec<String> {
        let project = &binary.options;
        let features = self.features.as_ref().or(project.features.as_ref());
        let mut flags = Vec::new();
        if let Some(features) = features.filter(|features| !features.is_empty()) {
            flags.push(format!("--features={}", features.join(",")));
        }
        if self.no_default_features || project.default_features == Some(false) {
            flags.push("--no-default-features".into());
        }
        flags
    }
}
