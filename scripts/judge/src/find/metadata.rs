//! `cargo metadata`.

use crate::waiting::Wait;
use crate::{paths, toolchain};
use anyhow::{Context, Result, ensure};
use cargo_metadata::{Metadata, MetadataCommand};
use std::path::Path;

/// The workspace's members, without their dependencies.
pub fn members(manifest: &Path) -> Result<Metadata> {
    let _wait = Wait::start("reading the Cargo project");
    let mut cargo = toolchain::cargo();
    cargo.args(["metadata", "--format-version=1", "--no-deps", "--manifest-path"]);
    let ran = cargo.arg(paths::real(manifest)).output().context("cannot run cargo")?;
    let said = String::from_utf8_lossy(&ran.stderr);
    ensure!(ran.status.success(), "{}{}", said.trim_end(), toolchain::if_too_old(".".as_ref()));
    let printed = String::from_utf8_lossy(&ran.stdout);
    let answer = printed.lines().find(|line| line.starts_with('{'));
    Ok(MetadataCommand::parse(answer.context("Cargo gave no answer")?)?)
}
