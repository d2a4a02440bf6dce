//! All the problems of a Cargo workspace, or of a folder that is none.

use super::home::Home;
use super::layouts::LAYOUTS;
use super::problem::{ATTEMPT, Binary, Kind, LonePackage, Problem, ProjectOptions};
use super::{lone, metadata};
use crate::paths::{self, shown};
use anyhow::{Context, Result};
use cargo_metadata::{Metadata, Package, Target};
use itertools::Itertools;
use judge_kit::{samples, text};
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub struct Contents {
    pub home: Arc<Home>,
    /// The members only, without their dependencies.
    pub metadata: Option<Metadata>,
    pub problems: Vec<Problem>,
    pub lone_packages: Vec<Arc<LonePackage>>,
    /// Of what was left out.
    pub warnings: Vec<String>,
}

impl Contents {
    pub fn of_workspace(manifest: &Path) -> Result<Contents> {
        let metadata = metadata::members(manifest).context("cannot read the Cargo project")?;
        let home =
            Home::new(metadata.workspace_root.as_ref(), metadata.target_directory.clone().into())?;
        for name in ["Cargo.toml", "Cargo.lock"] {
            text::note_as_read(&home.root.join(name));
        }
        let (mut problems, mut lone_packages) = (Vec::new(), Vec::new());
        for package in &metadata.packages {
            let options = options_of(package, &metadata)?;
            let mut own = problems_of(package, &options, &home)?;
            if options.lone_files {
                let package = Arc::new(lone_package(package, options, &home)?);
                own = as_lone_files(own, &home, &package)?;
                lone_packages.push(package);
            }
            problems.extend(own.into_iter().filter(|problem| !problem.is_bundle()));
        }
        problems.sort_by(|a, b| (&a.id, &a.source).cmp(&(&b.id, &b.source)));
        for at in 0..problems.len() {
            let Some(id) = problems[at].id.strip_prefix(ATTEMPT) else { continue };
            let is_lesson = |lesson: &&Problem| {
                lesson.id == id && lesson.settings().is_ok_and(|settings| settings.lesson.is_some())
            };
            problems[at].lesson = problems.iter().find(is_lesson).cloned().map(Box::new);
        }
        Ok(Contents {
            home,
            metadata: Some(metadata),
            problems: told_apart(problems),
            lone_packages,
            warnings: Vec::new(),
        })
    }

    pub fn lone_package_around(&self, path: &Path) -> Option<&Arc<LonePackage>> {
        self.lone_packages.iter().find(|package| path.starts_with(paths::real(&package.folder)))
    }

    /// The packages and lone files in a folder that is no Cargo project itself.
    pub fn of_folder(folder: &Path) -> Result<Contents> {
        let loose = lone::look_in(folder);
        let (mut problems, mut warnings) = (lone::problems(&loose.sources)?, Vec::new());
        for manifest in loose.manifests {
            match Contents::of_workspace(&manifest) {
                Ok(contents) => problems.extend(contents.problems),
                Err(error) => warnings.push(format!("{} is left out: {error:#}", shown(&manifest))),
            }
        }
        problems.sort_by(|a, b| a.source.cmp(&b.source));
        Ok(Contents {
            home: Home::of_folder(folder)?,
            metadata: None,
            problems: told_apart(problems),
            lone_packages: Vec::new(),
            warnings,
        })
    }
}

/// The package's table `metadata.judge`, and the workspace's where that is silent.
fn options_of(package: &Package, metadata: &Metadata) -> Result<ProjectOptions> {
    let read = |table: &serde_json::Value, manifest: &Path| match &table["judge"] {
        serde_json::Value::Null => Ok(ProjectOptions::default()),
        table => serde_json::from_value(table.clone())
            .with_context(|| format!("{}: metadata.judge", shown(manifest))),
    };
    let own = read(&package.metadata, package.manifest_path.as_ref())?;
    let shared =
        read(&metadata.workspace_metadata, metadata.workspace_root.join("Cargo.toml").as_ref())?;
    Ok(ProjectOptions {
        features: own.features.or(shared.features),
        default_features: own.default_features.or(shared.default_features),
        ..own
    })
}

fn lone_package(package: &Package, options: ProjectOptions, home: &Home) -> Result<LonePackage> {
    let mut targets = package.targets.iter().filter(|target| target.src_path.exists());
    let first = targets.find(|target| target.is_lib() || target.is_bin());
    Ok(LonePackage {
        features: package.features.clone(),
        has_build_script: package.targets.iter().any(Target::is_custom_build),
        some_target: first.map(|target| binary(package, target, &options, home)).transpose()?,
        name: package.name.to_string(),
        folder: package.manifest_path.parent().context("a manifest is in a folder")?.into(),
        root: home.root.clone(),
        edition: package.edition.as_str().parse()?,
        has_library: package.targets.iter().any(|target| target.is_lib()),
        options,
        dependencies: package.dependencies.clone().into(),
    })
}

/// Every Rust file in the package, whether or not it is one of its `targets`.
fn as_lone_files(
    targets: Vec<Problem>,
    home: &Arc<Home>,
    package: &Arc<LonePackage>,
) -> Result<Vec<Problem>> {
    let (src, mut problems) = (package.folder.join("src"), Vec::new());
    let mut unlisted = lone::look_in(&package.folder).sources;
    unlisted.retain(|source| !source.starts_with(&src));
    for target in targets {
        unlisted.retain(|source| *source != target.source);
        let is_example = target.binary.as_ref().is_some_and(|binary| binary.kind == Kind::Example);
        if is_example || target.is_in_src_bin() || target.source == src.join("main.rs") {
            problems.push(target);
        } else if target.source.exists() {
            problems.push(Problem {
                binary: target.binary,
                ..lone::in_package(&target.source, home, package)?
            });
        }
    }
    for source in unlisted {
        problems.push(lone::in_package(&source, home, package)?);
    }
    Ok(problems)
}

fn binary(
    package: &Package,
    target: &Target,
    options: &ProjectOptions,
    home: &Home,
) -> Result<Binary> {
    let kind = if target.is_lib() {
        Kind::Lib
    } else if target.is_bin() {
        Kind::Bin
    } else {
        Kind::Example
    };
    Ok(Binary {
        manifest: package.manifest_path.clone().into(),
        package: package.name.to_string(),
        name: target.name.clone(),
        kind,
        edition: target.edition.as_str().parse()?,
        is_gated: !target.required_features.is_empty(),
        options: options.clone(),
        root: home.root.clone(),
        target: home.build_folder(),
        project: home.root.clone(),
        shared_lock: None,
    })
}

fn problems_of(
    package: &Package,
    options: &ProjectOptions,
    home: &Arc<Home>,
) -> Result<Vec<Problem>> {
    let manifest = PathBuf::from(&package.manifest_path);
    let folder = manifest.parent().context("a manifest is in a folder")?;
    let (src, metadata) = (folder.join("src"), Arc::new(package.metadata.clone()));
    let dependencies: Arc<[_]> = package.dependencies.clone().into();
    let bins = package.targets.iter().filter(|target| target.is_bin()).count();
    let samples = samples_of(package, folder, home);
    let mut problems = Vec::new();
    for target in package.targets.iter().filter(|target| target.is_bin() || target.is_example()) {
        let (source, id): (PathBuf, _) =
            (target.src_path.as_std_path().components().collect(), &target.name);
        let binary = Some(binary(package, target, options, home)?);
        let is_main = source.ends_with("main.rs") || source.ends_with("mod.rs");
        let own_folder = if is_main && (source.starts_with(src.join("bin")) || target.is_example())
        {
            source.parent().map(PathBuf::from)
        } else if target.is_bin() && (bins == 1 || source == src.join("main.rs")) {
            Some(folder.into())
        } else {
            None
        };
        let stem =
            source.file_stem().filter(|_| !is_main).map(|stem| stem.to_string_lossy().into_owned());
        let mut problem = Problem {
            id: id.clone(),
            name: id.clone(),
            alias: None,
            samples: samples.join(id),
            source,
            folder: folder.into(),
            home: home.clone(),
            lesson: None,
            binary,
            package: None,
            has_namesake: false,
            shares_samples_with: None,
            dependencies: dependencies.clone(),
            own_folder,
            neighbours: Arc::default(),
            metadata: metadata.clone(),
        };
        let alias = LAYOUTS.iter().find_map(|layout| layout.alias(&problem));
        problem.alias = alias.filter(|alias| alias != id).or(stem);
        problems.push(problem);
    }
    let neighbours: Arc<[String]> = problems.iter().flat_map(Problem::names).cloned().collect();
    for problem in &mut problems {
        problem.neighbours = neighbours.clone();
        problem.respell_samples();
    }
    Ok(problems)
}

/// A package's `samples` folder. One above it counts only if the package has cases there already,
/// since each contest of a workspace may have a problem `a`.
fn samples_of(package: &Package, folder: &Path, home: &Home) -> PathBuf {
    for target in &package.targets {
        let cases = samples::folder(folder, &home.root, &target.name);
        if cases.is_dir() {
            return cases.with_file_name("");
        }
    }
    folder.join("samples")
}

/// Where two problems have one id, each goes by its path, and knows if they have one case folder.
pub fn told_apart(mut problems: Vec<Problem>) -> Vec<Problem> {
    let counts = problems.iter().map(|problem| problem.id.to_lowercase()).counts();
    let readers =
        problems.iter().map(|it| (it.samples.clone(), it.source.clone())).into_group_map();
    for problem in &mut problems {
        if let Some(other) = readers[&problem.samples].iter().find(|it| **it != problem.source) {
            problem.shares_samples_with = Some(other.clone());
        }
        let is_shared = counts[&problem.id.to_lowercase()] > 1;
        problem.has_namesake |= is_shared;
        problem.name = if is_shared { shown(&problem.source) } else { problem.id.clone() };
    }
    problems
}
