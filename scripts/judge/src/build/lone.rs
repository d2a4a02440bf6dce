//! The package that a lone file is built as. It lies in the user's cache folder.

use crate::files::{self, Change};
use crate::find::{Binary, Kind, Problem, ProjectOptions, user_cache};
use anyhow::{Context, Result};
use judge_kit::fingerprint::Fingerprint;
use judge_kit::judges::{Edition, Judge, Judges};
use std::path::Path;
use toml::{Table, Value, toml};

/// The name that each package is imported by, where that is not its own with underscores.
const IMPORTED_AS: [(&str, &str); 1] = [("ac-library-rs", "ac_library")];

pub fn package(problem: &Problem) -> Result<Binary> {
    let plain = problem.id.replace(|letter: char| !letter.is_ascii_alphanumeric(), "-");
    let name = format!("lone-{plain:.40}-{}", Fingerprint::of_path(&problem.source).short());
    let (root, edition) = (problem.home.target.join(&name), edition(problem)?.to_string());
    let path = problem.source.to_str().context("the file's path is not UTF-8")?;
    let dependencies = dependencies(problem)?;
    if dependencies.contains_key("judge-io") {
        write_judge_io(&root.join("judge-io"))?;
    }
    let name = name.as_str();
    let manifest = toml! {
        dependencies = dependencies
        [workspace]
        [package]
        name = name
        version = "0.0.0"
        edition = edition
        [[bin]]
        name = name
        path = path
    };
    write(&root.join("Cargo.toml"), &manifest.to_string())?;
    // A setting, unlike `resolver = "3"`, is passed over by a Cargo that is too old for it.
    let settings = toml! { resolver.incompatible-rust-versions = "fallback" };
    write(&root.join(".cargo").join("config.toml"), &settings.to_string())?;
    Ok(Binary {
        manifest: root.join("Cargo.toml"),
        package: name.into(),
        name: name.into(),
        kind: Kind::Bin,
        is_gated: false,
        options: ProjectOptions::default(),
        root,
        // All lone files share one build folder, so each crate is built once.
        target: user_cache()?.join("build"),
    })
}

/// Its judge's newest, or else 2021.
pub fn edition(problem: &Problem) -> Result<Edition> {
    let newest = problem.judge()?.and_then(|judge| judge.editions.into_iter().max());
    Ok(newest.unwrap_or(Edition::E2021))
}

/// Each known crate that the file or one of its modules names.
pub fn dependencies(problem: &Problem) -> Result<Table> {
    let named = judge_bundler::crates_named_in(&problem.source);
    let mut crates = known_crates(&problem.home.judges, problem.judge()?.as_ref())?;
    crates.retain(|package, _| {
        let renamed = IMPORTED_AS.iter().find(|(known, _)| *known == package);
        named.contains(&renamed.map_or(package.replace('-', "_"), |(_, name)| name.to_string()))
    });
    Ok(crates)
}

/// A crate that its judge lacks can still be inlined, so AtCoder's list serves for any judge.
pub fn known_crates(judges: &Judges, judge: Option<&Judge>) -> Result<Table> {
    let mut known = crates_on(judges.named("atcoder")?);
    known.extend(toml! {
        itertools = "0.16"
        proconio = { version = "0.6", features = ["derive"] }
        proconio-derive = "*"
        judge-io = { path = "judge-io" }
    });
    known.extend(judge.map(crates_on).unwrap_or_default());
    Ok(known)
}

fn crates_on(judge: &Judge) -> Table {
    let mut crates = Table::new();
    for (package, version) in &judge.crates {
        let (version, features) =
            (version.as_str(), judge.features.get(package).cloned().unwrap_or_default());
        crates
            .insert(package.clone(), Value::Table(toml! { version = version features = features }));
    }
    crates
}

/// Writes the tool's own copy of judge-io as a package.
pub fn write_judge_io(folder: &Path) -> Result<()> {
    let manifest = toml! {
        [package]
        name = "judge-io"
        version = "0.1.0"
        edition = "2018"
        [lib]
        path = "lib.rs"
        [lints.rust]
        unexpected_cfgs = "allow"
    };
    write(&folder.join("Cargo.toml"), &manifest.to_string())?;
    judge_io::SOURCE_TEXT.iter().try_for_each(|(name, text)| write(&folder.join(name), text))
}

fn write(file: &Path, text: &str) -> Result<()> {
    files::apply(file, Change::Edit(text.as_bytes()))
}
