//! Cargo and rustup.

use judge_kit::version::Version;
use std::env;
use std::path::Path;
use std::process::Command;

/// The oldest Cargo that the tests try.
const OLDEST: Version = Version::new(70);
const FIRST_ON_APPLE_SILICON: Version = Version::new(49);

pub fn cargo() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
}

/// Of the Cargo that runs in `folder`.
pub fn version(folder: &Path) -> Option<Version> {
    Version::of(cargo().current_dir(folder))
}

/// What to add to a failure of Cargo's, if it may come from its age.
pub fn if_too_old(folder: &Path) -> String {
    match version(folder) {
        Some(version) if version < OLDEST => {
            format!("\nthis is Cargo {version}, and the tool needs {OLDEST} or newer")
        }
        _ => String::new(),
    }
}

/// The command that installs a version of Rust on a machine of the kind `host`.
pub fn install_command(version: Version, host: &str) -> String {
    let needs_rosetta = host == "aarch64-apple-darwin" && version < FIRST_ON_APPLE_SILICON;
    let foreign = if needs_rosetta { "-x86_64-apple-darwin --force-non-host" } else { "" };
    let version = Version { patch: version.patch.or(Some(0)), ..version };
    format!("rustup toolchain install {version}{foreign} --profile minimal")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn apple_silicon_gets_intels_build_of_a_rust_that_is_older_than_it() {
        let command = |minor, host| install_command(Version::new(minor), host);
        let intels = "install 1.48.0-x86_64-apple-darwin --force-non-host --profile";
        assert!(command(48, "aarch64-apple-darwin").contains(intels));
        assert!(command(49, "aarch64-apple-darwin").contains("1.49.0 --profile"));
        assert!(command(48, "x86_64-apple-darwin").contains("1.48.0 --profile"));
    }
}
