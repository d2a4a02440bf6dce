//! The Cargo project: its solutions, and building them.

use anyhow::{Context, Result, bail};
use cargo_metadata::{Artifact, Message, Metadata, MetadataCommand, Package, Target};
use itertools::Itertools;
use judge_kit::header::Header;
use judge_kit::judges::Judges;
use judge_kit::referee::Referee;
use judge_kit::{samples, text};
use std::collections::HashMap;
use std::env;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// A binary whose source is under `src/bin`.
pub struct Solution {
    pub id: String,
    pub package: Package,
    pub target: Target,
    pub samples: PathBuf,
}

impl Solution {
    pub fn source(&self) -> &Path {
        self.target.src_path.as_ref()
    }
}

pub fn folder_of(package: &Package) -> &Path {
    package.manifest_path.parent().expect("a manifest is in a folder").as_ref()
}

pub struct Workspace {
    /// The members only, without their dependencies.
    pub metadata: Metadata,
    pub solutions: Vec<Solution>,
    pub judges: Judges,
}

impl Workspace {
    pub fn load(manifest: Option<&Path>) -> Result<Workspace> {
        let mut command = MetadataCommand::new();
        if let Some(manifest) = manifest {
            command.manifest_path(manifest);
        }
        let metadata = command.no_deps().exec().context("cannot read the Cargo project")?;
        let root = metadata.workspace_root.as_std_path();
        let mut solutions = Vec::new();
        for package in &metadata.packages {
            let folder = folder_of(package);
            for target in package.targets.iter().filter(|target| target.is_bin()) {
                if target.src_path.starts_with(folder.join("src/bin")) {
                    let (id, samples) =
                        (target.name.clone(), samples::folder(folder, root, &target.name));
                    solutions.push(Solution {
                        id,
                        package: package.clone(),
                        target: target.clone(),
                        samples,
                    });
                }
            }
        }
        solutions.sort_by(|a, b| a.id.cmp(&b.id));
        if let Some((one, other)) = solutions.iter().tuple_windows().find(|(a, b)| a.id == b.id) {
            bail!("{} and {} have the same id", one.target.src_path, other.target.src_path);
        }
        Ok(Workspace { judges: Judges::load(root)?, metadata, solutions })
    }

    pub fn root(&self) -> &Path {
        self.metadata.workspace_root.as_ref()
    }

    /// A folder under `target`.
    pub fn target(&self, folder: &str) -> PathBuf {
        self.metadata.target_directory.join(folder).into()
    }

    /// The solution with this id, or the only one whose id has this part.
    pub fn find(&self, part: &str) -> Result<&Solution> {
        let ids = self.solutions.iter().map(|solution| solution.id.as_str());
        let has_part =
            |solution: &&Solution| solution.id.to_lowercase().contains(&part.to_lowercase());
        let matches = self.solutions.iter().filter(has_part).collect_vec();
        match (matches.iter().find(|solution| solution.id == part), &matches[..]) {
            (Some(solution), _) | (None, [solution]) => Ok(solution),
            (None, []) => bail!("no problem matches {part:?}{}", text::did_you_mean(part, ids)),
            _ => bail!(
                "{part:?} could be {}",
                matches.iter().map(|solution| &solution.id).join(", ")
            ),
        }
    }

    /// The solutions that `ids` name, or all of them if it is empty.
    pub fn select(&self, ids: &[String]) -> Result<Vec<&Solution>> {
        match ids {
            [] if self.solutions.is_empty() => {
                bail!("there is no src/bin/ID.rs; `judge new ID` makes one")
            }
            [] => Ok(self.solutions.iter().collect()),
            _ => ids
                .iter()
                .map(|id| self.find(id))
                .process_results(|found| found.unique_by(|one| &one.id).collect()),
        }
    }

    pub fn header(&self, solution: &Solution) -> Result<Header> {
        Header::read(solution.source(), &self.judges)
    }

    pub fn referee(&self, solution: &Solution, header: Header) -> Result<Referee> {
        Referee::new(header, &solution.id, folder_of(&solution.package), &self.target("judge"))
    }

    /// Builds in release mode. A solution that does not compile is left out of the result.
    pub fn build(
        &self,
        solutions: &[&Solution],
        overflow_checks: bool,
    ) -> Result<HashMap<String, PathBuf>> {
        let mut cargo = self.cargo("build");
        if overflow_checks {
            // A profile of its own, so that the two builds do not replace each other.
            cargo.args(["--profile=checked", "--config=profile.checked.inherits='release'"]);
            cargo.arg("--config=profile.checked.overflow-checks=true");
        } else {
            cargo.arg("--release");
        }
        for solution in solutions {
            cargo.args([
                format!("--package={}", solution.package.id),
                format!("--bin={}", solution.id),
            ]);
        }
        let built = artifacts(cargo.arg("--keep-going"))?.into_iter();
        Ok(built
            .filter_map(|artifact| Some((artifact.target.name, artifact.executable?.into())))
            .collect())
    }

    pub fn cargo(&self, subcommand: &str) -> Command {
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.arg(subcommand).current_dir(self.root());
        cargo
    }
}

/// Runs a Cargo build, whose errors go to stderr, and gives what it built.
pub fn artifacts(cargo: &mut Command) -> Result<Vec<Artifact>> {
    if !io::stderr().is_terminal() {
        cargo.arg("--quiet");
    }
    cargo.arg("--message-format=json-render-diagnostics").stderr(Stdio::inherit());
    let output = cargo.output().context("cannot run cargo")?;
    let artifact = |message| match message {
        Ok(Message::CompilerArtifact(artifact)) => Some(artifact),
        _ => None,
    };
    Ok(Message::parse_stream(&output.stdout[..]).filter_map(artifact).collect())
}
