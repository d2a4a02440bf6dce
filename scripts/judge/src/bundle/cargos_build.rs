//! What Cargo builds for a solution: with which compiler, and from which crates.

use super::Refusal;
use crate::build::{self, CargoRun, CargoSettings, Recipe, Session};
use crate::find::{Binary, Problem};
use crate::status::Status;
use anyhow::{Context, Result, anyhow};
use cargo_metadata::{Metadata, MetadataCommand};
use judge_bundler::{Compiler, Crate, both, cargo};
use judge_kit::judges::{Edition, Judge};
use judge_kit::referee::Verdict;
use std::collections::{BTreeSet, HashMap};
use std::path::PathBuf;

/// `cargo metadata` of each package so far, by its manifest.
pub type Resolved = HashMap<PathBuf, Metadata>;

pub struct CargosBuild {
    binary: Binary,
    recipe: Recipe,
    pub tools: Tools,
    pub run: CargoRun,
    /// It is the build that `judge test` makes, and it succeeded.
    pub is_as_tested: bool,
}

/// What Cargo builds with.
pub struct Tools {
    pub rustc: Compiler,
    pub host: String,
    /// Each `--cfg` in Cargo's `rustflags`.
    pub cfgs: BTreeSet<String>,
}

impl Tools {
    fn of(binary: &Binary) -> Result<Tools> {
        let CargoSettings { rustc, rustflags } = CargoSettings::for_building(binary)?;
        let rustc = Compiler::as_run_in(&binary.root, &rustc, &binary.cache())?;
        let host = rustc.host().context("rustc does not name its host")?;
        Ok(Tools { rustc, host, cfgs: cfgs_among(&rustflags) })
    }
}

impl CargosBuild {
    /// A lone file that does not compile under its judge's edition is tried under the others. It
    /// then gets the same repairs and advice as in a package, and a file under `--force`.
    pub fn of(problem: &Problem, binary: Binary, recipe: Recipe) -> Result<CargosBuild, Refusal> {
        let own = CargosBuild::of_binary(binary, recipe.clone())?;
        if own.run.succeeded || !problem.is_laid_out_as_lone() {
            return Ok(own);
        }
        for edition in [Edition::E2021, Edition::E2024] {
            if edition != own.binary.edition {
                let binary = build::lone::package_as(problem, &recipe, edition)?;
                match CargosBuild::of_binary(binary, recipe.clone()) {
                    Ok(other) if other.run.succeeded => {
                        return Ok(CargosBuild { is_as_tested: false, ..other });
                    }
                    _ => {}
                }
            }
        }
        Ok(own)
    }

    /// A solution that does not compile is no failure here: the judge's `--cfg` may mend that.
    fn of_binary(binary: Binary, mut recipe: Recipe) -> Result<CargosBuild, Refusal> {
        let (run, tools) = both(
            || Session::open(&binary, &recipe)?.build(&[&binary], None),
            || Tools::of(&binary),
        );
        let mut run = run?;
        if !run.succeeded {
            let failure = build::failure(&run, &binary);
            let status =
                if failure.verdict == Verdict::Ce { Status::Failed } else { Status::Broken };
            if run.blames_a_library(&binary) {
                let error = anyhow!("a library does not compile:\n{}", run.errors().trim_end());
                return Err(Refusal { error, status });
            } else if !run.blames(&binary) {
                return Err(Refusal { error: anyhow!(failure.report), status });
            }
        }
        let tools = tools?;
        if cargo::has_copies_alike(&run.messages) {
            // With a target, Cargo keeps the program's crates apart from the build scripts'.
            recipe.target = Some(tools.host.clone());
            run = Session::open(&binary, &recipe)?.build(&[&binary], None)?;
        }
        Ok(CargosBuild { binary, recipe, tools, is_as_tested: run.succeeded, run })
    }

    /// The judge's compiler, or Cargo's in its place. If they are one, so is their build of a crate.
    pub fn compiler(&self, judges: Option<Compiler>, crates: &[Crate]) -> Compiler {
        let cargos = &self.tools.rustc;
        let compiler = match judges {
            Some(judges) if judges.version != cargos.version => return judges,
            Some(judges) => judges,
            None => cargos.clone().without_unstable_features(),
        };
        compiler.sharing_cargos_build(crates, &self.binary.root, &self.binary.target)
    }

    /// The solution first, then every library that it might use.
    pub fn crates(&self, judge: &Judge, resolved: &mut Resolved) -> Result<Vec<Crate>> {
        let binary = &self.binary;
        if !resolved.contains_key(&binary.manifest) {
            let mut flags = self.recipe.feature_flags(binary);
            flags.push(format!("--filter-platform={}", self.tools.host));
            let mut command = MetadataCommand::new();
            command.manifest_path(&binary.manifest).current_dir(&binary.root).other_options(flags);
            let metadata = command.exec().context("cannot resolve the project's dependencies")?;
            resolved.insert(binary.manifest.clone(), metadata);
        }
        let metadata = &resolved[&binary.manifest];
        let mut packages = metadata.workspace_packages().into_iter();
        let package = packages.find(|package| package.name == binary.package);
        let package = package.context("the package has gone")?;
        let target = package.targets.iter().find(|target| binary.is(target));
        let project = cargo::Project {
            metadata,
            messages: &self.run.messages,
            errors: if self.run.succeeded { None } else { Some(self.run.errors()) },
            package: &package.id,
            binary: target.context("the binary has gone")?,
            host: &self.tools.host,
        };
        cargo::crates(&project, judge)
    }
}

fn cfgs_among(flags: &[String]) -> BTreeSet<String> {
    let (mut cfgs, mut flags) = (BTreeSet::new(), flags.iter());
    while let Some(flag) = flags.next() {
        if flag == "--cfg" {
            cfgs.extend(flags.next().cloned());
        } else if let Some(setting) = flag.strip_prefix("--cfg=") {
            cfgs.insert(setting.into());
        }
    }
    cfgs
}
