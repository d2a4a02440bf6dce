//! The crates of a solution, with the features and cfgs that Cargo builds them with.

pub use super::copies::has_copies_alike;

use super::copies::Copies;
use crate::crates::{Crate, CrateId, Credit, Dependency, Installed};
use anyhow::{Context, Result};
use cargo_metadata::semver::VersionReq;
use cargo_metadata::{
    Artifact, BuildScript, DependencyKind, Message, Metadata, Node, Package, PackageId, Target,
};
use itertools::Itertools;
use judge_kit::judges::Judge;
use std::collections::{BTreeSet, HashMap};
use std::{fs, iter};

/// What Cargo says of one solution.
pub struct Project<'a> {
    /// From `cargo metadata`, with dependencies.
    pub metadata: &'a Metadata,
    /// From `cargo build` of this binary alone.
    pub messages: &'a [Message],
    /// What Cargo has printed, if that build failed.
    pub errors: Option<String>,
    pub package: &'a PackageId,
    pub binary: &'a Target,
    /// The triple of this machine.
    pub host: &'a str,
}

/// The solution first, then every library that it might use.
pub fn crates(project: &Project, judge: &Judge) -> Result<Vec<Crate>> {
    let Copies { built, scripts } = Copies::of_the_program(project.messages, project.host);
    let home = &project.metadata[project.package];
    let packages =
        project.metadata.packages.iter().filter(|package| built.contains_key(&package.id));
    let libraries = packages.filter_map(|package| Some((package, library(package)?)));
    let members = [(home, project.binary)].into_iter().chain(libraries).collect_vec();
    let resolver = Resolver { project, judge, built, scripts, members };
    let mut crates: Vec<Crate> = resolver
        .members
        .iter()
        .map(|&(package, target)| resolver.describe(package, target))
        .try_collect()?;
    crates[0].is_built_by_cargo = project.errors.is_none();
    crates[0].errors = project.errors.clone().unwrap_or_default();
    crates[0].warnings = warnings(project);
    if let Some(own) = resolver.place(|package| package.id == home.id) {
        let name = crates[own.0].name.clone();
        let flags = resolver.flags_for(&name, &home.id);
        crates[0].cargos_builds.insert(name.clone(), flags);
        crates[0].externs.insert(name, Dependency::Inlined(own));
    }
    let judge_io = resolver.place(|package| package.name == "judge-io");
    crates.push(Crate::stand_in(judge_io.unwrap_or(CrateId(crates.len() + 1))));
    crates.push(Crate::judge_io());
    Ok(crates)
}

/// The lint and the line of each warning about the binary, and of each macro call that led to one.
fn warnings(project: &Project) -> BTreeSet<(String, usize)> {
    let mut warnings = BTreeSet::new();
    for message in project.messages {
        let Message::CompilerMessage(diagnostic) = message else { continue };
        let is_the_binarys = diagnostic.target.src_path == project.binary.src_path;
        let Some(lint) = diagnostic.message.code.as_ref().filter(|_| is_the_binarys) else {
            continue;
        };
        for span in diagnostic.message.spans.iter().filter(|span| span.is_primary) {
            let calls = iter::successors(Some(span), |span| Some(&span.expansion.as_ref()?.span));
            warnings.extend(calls.map(|span| (lint.code.clone(), span.line_start)));
        }
    }
    warnings
}

struct Resolver<'a> {
    project: &'a Project<'a>,
    judge: &'a Judge,
    built: HashMap<&'a PackageId, &'a Artifact>,
    scripts: HashMap<&'a PackageId, &'a BuildScript>,
    members: Vec<(&'a Package, &'a Target)>,
}

impl Resolver<'_> {
    fn place(&self, is_wanted: impl Fn(&Package) -> bool) -> Option<CrateId> {
        (1..self.members.len()).find(|&at| is_wanted(self.members[at].0)).map(CrateId)
    }

    fn node(&self, package: &Package) -> Result<&Node> {
        let mut nodes = self.project.metadata.resolve.iter().flat_map(|resolve| &resolve.nodes);
        nodes
            .find(|node| node.id == package.id)
            .with_context(|| format!("Cargo did not resolve {}", package.name))
    }

    fn describe(&self, package: &Package, target: &Target) -> Result<Crate> {
        let node = self.node(package)?;
        let mut krate = Crate::new(
            &target.name,
            target.src_path.clone().into(),
            target.edition.as_str().parse()?,
        );
        krate.features = match self.built.get(&package.id) {
            Some(artifact) => artifact.features.iter().cloned().collect(),
            None => node.features.iter().map(ToString::to_string).collect(),
        };
        krate.is_built_by_cargo = true;
        krate.credit = is_from_registry(package).then(|| credit(package));
        let environment = [
            ("CARGO_CRATE_NAME", krate.name.clone()),
            (
                "CARGO_MANIFEST_DIR",
                package.manifest_path.parent().map_or(String::new(), ToString::to_string),
            ),
            ("CARGO_PKG_NAME", package.name.to_string()),
            ("CARGO_PKG_VERSION", package.version.to_string()),
        ];
        let binary = target.is_bin().then(|| ("CARGO_BIN_NAME", target.name.clone()));
        krate.environment.extend(
            environment.into_iter().chain(binary).map(|(name, value)| (name.into(), value)),
        );
        let script = self.scripts.get(&package.id);
        if let Some(script) = script {
            krate.cfgs.extend(script.cfgs.iter().cloned());
            krate.environment.extend(script.env.iter().cloned());
            krate.environment.insert("OUT_DIR".into(), script.out_dir.to_string());
        }
        for edge in node.deps.iter().filter(|edge| self.built.contains_key(&edge.pkg)) {
            // An example may use the package's dev-dependencies.
            let counts = |kind| {
                kind == DependencyKind::Normal
                    || kind == DependencyKind::Development && target.is_example()
            };
            let kinds = edge.dep_kinds.iter().filter(|kind| counts(kind.kind)).collect_vec();
            if kinds.is_empty() {
                continue;
            }
            if kinds.iter().all(|kind| kind.target.is_some()) {
                krate.platform_externs.insert(edge.name.clone());
            }
            let dependency = self.dependency(package, &self.project.metadata[&edge.pkg]);
            let name = match &dependency {
                Dependency::OnJudge(installed) => &installed.library,
                _ => &edge.name,
            };
            // proconio-derive goes by proconio's name on a judge, and has only a part of it.
            if self.project.metadata[&edge.pkg].name != "proconio-derive" {
                krate.built.insert(name.clone(), self.flags_for(name, &edge.pkg));
            }
            krate.cargos_builds.insert(edge.name.clone(), self.flags_for(&edge.name, &edge.pkg));
            krate.externs.insert(edge.name.clone(), dependency);
        }
        Ok(krate)
    }

    /// The rustc flags that link Cargo's build of a package's library, under this name.
    fn flags_for(&self, name: &str, package: &PackageId) -> Vec<String> {
        let search = search_flags(self.built.values().copied());
        [extern_flags(name, self.built[package]), search].concat()
    }

    fn dependency(&self, user: &Package, used: &Package) -> Dependency {
        // proconio has its attributes under its own name too.
        let is_derive = used.name == "proconio-derive";
        let name = if is_derive { "proconio" } else { used.name.as_str() };
        let on_judge = self.judge.crates.get(name).filter(|_| is_from_registry(used));
        let declared =
            user.dependencies.iter().filter(|declared| declared.name == *used.name).collect_vec();
        // Somebody else's crate cannot be expected to work with a version that it did not ask for.
        let suits = |version: &&String| {
            let version = version.trim_start_matches('=').parse();
            !is_from_registry(user)
                || version.is_ok_and(|version| {
                    declared.iter().any(|declared| declared.req.matches(&version))
                })
        };
        if let Some(version) = on_judge.filter(suits) {
            let features = match self.judge.features.get(name) {
                Some(features) => features.iter().cloned().collect(),
                None if is_derive => BTreeSet::from(["derive".into()]),
                None if !self.judge.features.is_empty() => BTreeSet::new(),
                None => declared.iter().flat_map(|declared| declared.features.clone()).collect(),
            };
            let target =
                used.targets.iter().find(|target| is_library(target) || target.is_proc_macro());
            return Dependency::OnJudge(Installed {
                package: name.into(),
                library: target
                    .filter(|_| !is_derive)
                    .map_or(name, |target| &target.name)
                    .replace('-', "_"),
                version: if version == "*" {
                    format!("={}", used.version)
                } else {
                    version.clone()
                },
                features,
                is_built: !is_derive
                    && VersionReq::parse(version).is_ok_and(|wanted| wanted.matches(&used.version)),
            });
        }
        let refused = |what| {
            Dependency::Refused(format!("the crate `{name}` {what}, which one file cannot hold"))
        };
        match self.place(|package| package.id == used.id) {
            _ if name == "proconio" && is_from_registry(used) => {
                Dependency::StandIn(CrateId(self.members.len()))
            }
            None => refused("is a procedural macro"),
            _ if self
                .scripts
                .get(&used.id)
                .is_some_and(|script| !script.linked_libs.is_empty()) =>
            {
                refused("links a native library")
            }
            Some(id) => Dependency::Inlined(id),
        }
    }
}

fn is_from_registry(package: &Package) -> bool {
    package.name != "judge-io"
        && package.source.as_ref().is_some_and(|source| !source.repr.starts_with("git+"))
}

fn is_library(target: &Target) -> bool {
    target.is_lib() || target.is_rlib() || target.is_dylib()
}

fn library(package: &Package) -> Option<&Target> {
    package.targets.iter().find(|target| is_library(target))
}

/// The copyright line is the first one in a licence file or the crate's root that names a year.
fn credit(package: &Package) -> Credit {
    let folder = package.manifest_path.with_file_name("");
    let files =
        fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).sorted();
    let is_licence = |file: &std::path::PathBuf| {
        let name = file.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        ["LICEN", "COPY", "NOTICE"].iter().any(|start| name.starts_with(start))
    };
    let files = files
        .filter(is_licence)
        .chain(library(package).map(|target| target.src_path.clone().into()));
    let texts = files.filter_map(|file| fs::read_to_string(file).ok()).collect_vec();
    let mut lines = texts
        .iter()
        .flat_map(|text| text.lines())
        .map(|line| line.trim_matches([' ', '\t', '/', '!']));
    let line = lines.find(|line| {
        line.starts_with("Copyright") && line.contains(|letter: char| letter.is_ascii_digit())
    });
    let mut names = package.authors.iter().filter_map(|author| author.split(" <").next());
    let holder = Some(names.join(", "))
        .filter(|names| !names.is_empty())
        .unwrap_or(format!("the authors of {}", package.name));
    Credit {
        package: package.name.to_string(),
        version: package.version.to_string(),
        licence: package.license.clone().unwrap_or("in its own file".into()),
        copyright: match line {
            Some(line) if !line.ends_with(|letter: char| letter.is_ascii_digit()) => line.into(),
            Some(line) => format!("{line} {holder}"),
            None => format!("Copyright {holder}"),
        },
    }
}

/// The `--extern` flags for a library that Cargo has built. Its metadata may be in a file of its
/// own.
pub fn extern_flags(name: &str, library: &Artifact) -> Vec<String> {
    let is_library =
        |extension| ["rlib", "rmeta", std::env::consts::DLL_EXTENSION].contains(&extension);
    let files = library.filenames.iter().filter(|file| file.extension().is_some_and(is_library));
    files.map(|file| format!("--extern={name}={file}")).collect()
}

/// The `-L` flags that let rustc find those libraries' dependencies. Each may have its own folder.
pub fn search_flags<'a>(libraries: impl IntoIterator<Item = &'a Artifact>) -> Vec<String> {
    let folders = libraries.into_iter().filter_map(|library| library.filenames.first()?.parent());
    folders.sorted().dedup().map(|folder| format!("-Ldependency={folder}")).collect()
}
