//! What Cargo is asked to build, and how.

use super::lock_file;
use crate::cli::Building;
use crate::find::Binary;
use crate::toolchain;
use itertools::iproduct;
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

    /// A Cargo command in the workspace of `binary`, under this profile. `checked` is what
    /// [`Recipe::checked_packages`] gave.
    pub fn cargo(&self, subcommand: &str, binary: &Binary, checked: &[String]) -> Command {
        let mut cargo = toolchain::cargo();
        cargo.arg(subcommand).arg("--manifest-path").arg(&binary.manifest);
        cargo.arg("--target-dir").arg(&binary.target).args(self.profile_flags(checked));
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

    /// The user's own packages, if there are checks to build into them.
    pub fn checked_packages(&self, binary: &Binary) -> Vec<String> {
        if self.checks == Checks::None || self.is_for_tests {
            return Vec::new();
        }
        let mut packages = lock_file::unpublished_packages(&binary.root);
        packages.insert(binary.package.clone());
        packages.into_iter().collect()
    }

    /// Checks are set package by package, so that one build of other people's crates serves for all.
    fn profile_flags(&self, checked: &[String]) -> Vec<String> {
        if self.is_for_tests {
            return Vec::new();
        }
        let settings: &[&str] = match self.checks {
            Checks::None => &[],
            Checks::Overflow => &["overflow-checks=true"],
            Checks::Debug => &[
                "overflow-checks=true",
                "debug-assertions=true",
                "debug=true",
                "strip='none'",
                "opt-level=1",
            ],
        };
        let mut flags = vec!["--release".into()];
        for (package, setting) in iproduct!(checked, settings) {
            flags.push(format!("--config=profile.release.package.'{package}'.{setting}"));
        }
        flags
    }
}
