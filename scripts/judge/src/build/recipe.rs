//! What Cargo is asked to build, and how.

use crate::cli::{Checks, Features};
use crate::find::Binary;
use crate::toolchain;
use std::process::Command;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Profile {
    #[default]
    Release,
    /// Release, with overflow checks.
    Checked,
    Debug,
    /// The project's own profile for tests.
    Dev,
}

/// How to build, whatever is built.
#[derive(Clone, Debug, Default)]
pub struct Recipe {
    pub profile: Profile,
    pub features: Features,
}

impl Recipe {
    pub fn new(checks: Checks, features: &Features) -> Recipe {
        let profile = match checks {
            Checks { debug: true, .. } => Profile::Debug,
            Checks { overflow_checks: true, .. } => Profile::Checked,
            _ => Profile::Release,
        };
        Recipe { profile, features: features.clone() }
    }

    /// A Cargo command in the workspace of `binary`, under this profile.
    pub fn cargo(&self, subcommand: &str, binary: &Binary) -> Command {
        let mut cargo = toolchain::cargo();
        cargo.arg(subcommand).arg("--manifest-path").arg(&binary.manifest);
        cargo.arg("--target-dir").arg(&binary.target).args(self.profile_flags());
        cargo.current_dir(&binary.root);
        cargo
    }

    /// The command line's choice of features, or else the project's.
    pub fn feature_flags(&self, binary: &Binary) -> Vec<String> {
        let project = &binary.options;
        let features = self.features.features.as_ref().or(project.features.as_ref());
        let mut flags = Vec::new();
        if let Some(features) = features.filter(|features| !features.is_empty()) {
            flags.push(format!("--features={}", features.join(",")));
        }
        if self.features.no_default_features || project.default_features == Some(false) {
            flags.push("--no-default-features".into());
        }
        flags
    }

    /// Each set of checks has a profile of its own, so that the builds do not replace each other.
    fn profile_flags(&self) -> Vec<String> {
        let (name, settings): (_, &[_]) = match self.profile {
            Profile::Release => return vec!["--release".into()],
            Profile::Dev => return Vec::new(),
            Profile::Checked => ("checked", &["overflow-checks=true"]),
            Profile::Debug => (
                "judge-debug",
                &[
                    "overflow-checks=true",
                    "debug-assertions=true",
                    "debug=true",
                    "strip='none'",
                    "opt-level=1",
                ],
            ),
        };
        let mut flags = vec![
            format!("--profile={name}"),
            format!("--config=profile.{name}.inherits='release'"),
        ];
        flags.extend(settings.iter().map(|setting| format!("--config=profile.{name}.{setting}")));
        flags
    }
}
