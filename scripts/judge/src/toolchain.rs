//! Cargo itself, and all that steers it from outside a project's manifests.

use crate::snapshot::Snapshot;
use itertools::Itertools;
use judge_kit::fingerprint::Fingerprint;
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The oldest Rust that the tests try is 1.70.
pub const OLDEST_MINOR: u32 = 70;
const FIRST_ON_APPLE_SILICON: u32 = 49;
/// A shell changes these from one command to the next, and no build depends on them.
const RESTLESS: [&str; 4] = ["_", "PWD", "OLDPWD", "SHLVL"];
const SETTINGS: [&str; 4] =
    [".cargo/config.toml", ".cargo/config", "rust-toolchain.toml", "rust-toolchain"];

pub fn cargo() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
}

/// The second number in the version of the Cargo that runs in `folder`.
pub fn minor_version(folder: &Path) -> Option<u32> {
    let banner = cargo().arg("--version").current_dir(folder).output().ok()?.stdout;
    String::from_utf8_lossy(&banner).split('.').nth(1)?.parse().ok()
}

/// What to add to a failure of Cargo's, if it may come from its age.
pub fn if_too_old(folder: &Path) -> String {
    match minor_version(folder) {
        Some(minor) if minor < OLDEST_MINOR => {
            format!("\nthis is Cargo 1.{minor}, and the tool needs 1.{OLDEST_MINOR} or newer")
        }
        _ => String::new(),
    }
}

/// Changes with the environment, Cargo's and rustup's settings, and the programs on the PATH.
pub fn surroundings(folder: &Path) -> Fingerprint {
    let home = |variable: &str, usual: &str| {
        env::var_os(variable)
            .map_or(dirs::home_dir().unwrap_or_default().join(usual), PathBuf::from)
    };
    let (cargo_home, rustup_home) = (home("CARGO_HOME", ".cargo"), home("RUSTUP_HOME", ".rustup"));
    let mut settings = vec![
        cargo_home.join("config.toml"),
        cargo_home.join("config"),
        rustup_home.join("settings.toml"),
    ];
    for above in folder.ancestors() {
        settings.extend(SETTINGS.map(|name| above.join(name)));
    }
    let mut all = Snapshot::of(settings).fingerprint();
    for (name, value) in env::vars_os().sorted() {
        if !RESTLESS.iter().any(|restless| name == *restless) {
            all = all.and(name.as_encoded_bytes()).and(value.as_encoded_bytes());
        }
    }

    // An upgrade replaces a compiler, on the PATH or among rustup's. Those are too large to read.
    let mut folders = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect_vec();
    let toolchains = rustup_home.join("toolchains").read_dir().into_iter().flatten().flatten();
    folders.extend(toolchains.map(|toolchain| toolchain.path().join("bin")).sorted());
    let usual =
        folders.iter().map(|folder| folder.join(format!("rustc{}", env::consts::EXE_SUFFIX)));
    for compiler in usual.chain(env::var_os("RUSTC").map(PathBuf::from)) {
        if let Ok(file) = compiler.metadata() {
            all = all.and(format!("{compiler:?} {} {:?}", file.len(), file.modified().ok()));
        }
    }
    all
}

/// The command that installs a version of Rust on a machine of the kind `host`.
pub fn install_command(version: &str, host: &str) -> String {
    let patch = if version.matches('.').count() == 1 { ".0" } else { "" };
    let minor = version.split('.').nth(1).and_then(|minor| minor.parse::<u32>().ok());
    let needs_rosetta =
        host == "aarch64-apple-darwin" && minor.is_some_and(|it| it < FIRST_ON_APPLE_SILICON);
    let foreign = if needs_rosetta { "-x86_64-apple-darwin --force-non-host" } else { "" };
    format!("rustup toolchain install {version}{patch}{foreign} --profile minimal")
}

#[cfg(test)]
mod tests {
    use super::install_command;

    #[test]
    fn apple_silicon_gets_intels_build_of_a_rust_that_is_older_than_it() {
        let intels = "install 1.48.0-x86_64-apple-darwin --force-non-host --profile";
        assert!(install_command("1.48", "aarch64-apple-darwin").contains(intels));
        assert!(install_command("1.49", "aarch64-apple-darwin").contains("1.49.0 --profile"));
        assert!(install_command("1.48", "x86_64-apple-darwin").contains("1.48.0 --profile"));
    }
}
