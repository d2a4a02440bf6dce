//! A release of Rust, as rustc, Cargo, rustup and `judges.toml` write it.

use anyhow::{Context, Result};
use std::fmt;
use std::process::Command;
use std::str::FromStr;

pub const FIRST_WITH_2024: Version = Version::new(85);

/// About a year and a half. Compilers that are no further apart take nearly the same programs.
const FEW_RELEASES: u32 = 12;

/// `1.48` or `1.48.0`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version {
    pub minor: u32,
    pub patch: Option<u32>,
}

impl Version {
    /// The release `1.minor`, whatever its patch.
    pub const fn new(minor: u32) -> Version {
        Version { minor, patch: None }
    }

    /// Asks a rustc or a Cargo.
    pub fn of(program: &mut Command) -> Option<Version> {
        let banner = program.arg("--version").output().ok()?.stdout;
        str::from_utf8(&banner).ok()?.split_whitespace().nth(1)?.parse().ok()
    }

    /// `1.48.0` is `1.48`, but not `1.48.1`.
    pub fn is(self, wanted: Version) -> bool {
        self.minor == wanted.minor && (wanted.patch.is_none() || self.patch == wanted.patch)
    }

    /// Tells whether this is so much older than `other` that it lacks things in daily use.
    pub fn is_far_behind(self, other: Version) -> bool {
        other.minor.saturating_sub(self.minor) > FEW_RELEASES
    }
}

impl FromStr for Version {
    type Err = anyhow::Error;

    /// Whatever follows a dash, such as `nightly` or a machine's name, is left out.
    fn from_str(text: &str) -> Result<Version> {
        let numbers = text.split('-').next().unwrap_or(text);
        let parse = || match numbers.split('.').collect::<Vec<_>>()[..] {
            ["1", minor] => Some(Version::new(minor.parse().ok()?)),
            ["1", minor, patch] => {
                Some(Version { minor: minor.parse().ok()?, patch: Some(patch.parse().ok()?) })
            }
            _ => None,
        };
        parse().with_context(|| format!("expected a version such as 1.48, found {text:?}"))
    }
}

impl fmt::Display for Version {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.patch {
            Some(patch) => write!(out, "1.{}.{patch}", self.minor),
            None => write!(out, "1.{}", self.minor),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn far_behind_is_more_than_twelve_releases() {
        let today = Version::new(95);
        let is_far_behind = |minor| Version::new(minor).is_far_behind(today);
        assert_eq!([82, 83, 95, 120].map(is_far_behind), [true, false, false, false]);
    }
}
