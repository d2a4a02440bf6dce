//! Which crates a solution can import, with which features, and what becomes of each.

use crate::workspace::{Solution, Workspace, folder_of};
use anyhow::{Context, Result};
use cargo_metadata::{Dependency, DependencyKind, Metadata, Package, PackageId, Target};
use judge_kit::judges::{Edition, Judge};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;

/// A crate whose source can go into the bundle.
#[derive(Clone)]
pub struct Crate {
    pub name: String,
    pub root: PathBuf,
    pub edition: Edition,
    pub features: BTreeSet<String>,
    /// What `env!` gives under Cargo.
    pub environment: BTreeMap<&'static str, String>,
    pub folder: PathBuf,
    /// By the name that the crate's code uses.
    pub externs: BTreeMap<String, Extern>,
}

#[derive(Clone, PartialEq)]
pub enum Extern {
    /// Its place in the list of crates.
    Bundled(usize),
    OnJudge(Installed),
    /// Why it cannot be used.
    Refused(String),
}

/// A registry crate that the judge has.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Installed {
    pub package: String,
    pub version: String,
    pub features: BTreeSet<String>,
}

type Features = BTreeMap<PackageId, BTreeSet<String>>;

/// The solution first, then every library that it might use.
pub fn resolve(
    workspace: &Workspace,
    metadata: &Metadata,
    solution: &Solution,
    judge: &Judge,
) -> Result<Vec<Crate>> {
    let home = &metadata[&solution.package.id];
    let features = features(metadata, home);
    let packages = features.keys().map(|id| &metadata[id]).filter(|package| has_source(package));
    let libraries = packages.filter_map(|package| {
        Some((package, package.targets.iter().find(|target| is_library(target))?))
    });
    let members: Vec<(&Package, &Target)> =
        [(home, &solution.target)].into_iter().chain(libraries).collect();
    let place = |wanted: &dyn Fn(&Package) -> bool| {
        members.iter().skip(1).position(|(package, _)| wanted(package)).map(|at| at + 1)
    };
    let stand_in = place(&|package| package.name == "judge-io");

    let classify = |name: &str, package: &Package| {
        let (id, used) = (&package.id, &package.name);
        let features =
            features[id].iter().filter(|feature| *feature != "default").cloned().collect();
        match (place(&|other| other.id == *id), judge.crates.get(used.as_str())) {
            (Some(_), _) if package.targets.iter().any(Target::is_custom_build) => Extern::Refused(
                format!("the crate `{used}` has a build script, which one file cannot hold"),
            ),
            (Some(at), _) => Extern::Bundled(at),
            _ if has_source(package) => Extern::Refused(format!(
                "the crate `{used}` is a procedural macro, which one file cannot hold"
            )),
            (_, Some(_)) if name != used.replace('-', "_") => {
                Extern::Refused(format!("{} has `{used}`, but not as `{name}`", judge.name))
            }
            (_, Some(version)) => {
                let version =
                    if version == "*" { format!("={}", package.version) } else { version.clone() };
                Extern::OnJudge(Installed { package: used.to_string(), version, features })
            }
            _ if *used == "proconio" => Extern::Bundled(stand_in.unwrap_or(members.len())),
            _ => Extern::Refused(format!(
                "the crate `{used}` is not available on the judge `{}`",
                judge.name
            )),
        }
    };
    let mut crates = Vec::new();
    for &(package, target) in &members {
        let name = target.name.replace('-', "_");
        let used = dependencies(metadata, package, &features[&package.id]);
        let environment = [
            ("CARGO_CRATE_NAME", name.clone()),
            ("CARGO_PKG_NAME", package.name.to_string()),
            ("CARGO_PKG_VERSION", package.version.to_string()),
        ];
        let binary = target.is_bin().then(|| ("CARGO_BIN_NAME", target.name.clone()));
        crates.push(Crate {
            root: target.src_path.clone().into(),
            edition: target.edition.as_str().parse()?,
            features: features[&package.id].clone(),
            environment: environment.into_iter().chain(binary).collect(),
            folder: folder_of(package).into(),
            externs: used
                .map(|(_, name, package)| (name.into(), classify(name, package)))
                .collect(),
            name,
        });
    }
    if let Some(own) = place(&|package| package.id == home.id) {
        let name = crates[own].name.clone();
        crates[0].externs.insert(name, Extern::Bundled(own));
    }
    if stand_in.is_none() {
        crates.push(built_in_judge_io(workspace)?);
    }
    Ok(crates)
}

fn has_source(package: &Package) -> bool {
    package.name == "judge-io"
        || package.source.as_ref().is_none_or(|source| source.repr.starts_with("git+"))
}

fn is_library(target: &Target) -> bool {
    target.is_lib() || target.is_rlib() || target.is_dylib()
}

/// The dependencies that are switched on: as declared, by their name in code, and their package.
fn dependencies<'a>(
    metadata: &'a Metadata,
    package: &'a Package,
    features: &BTreeSet<String>,
) -> impl Iterator<Item = (&'a Dependency, &'a str, &'a Package)> {
    let nodes = metadata.resolve.iter().flat_map(|resolve| &resolve.nodes);
    let resolved = nodes.filter(|node| node.id == package.id).flat_map(|node| &node.deps);
    resolved.flat_map(move |edge| {
        let used = &metadata[&edge.pkg];
        let declared = package.dependencies.iter().filter(move |declared| {
            declared.kind == DependencyKind::Normal
                && used.name == declared.name
                && declared.rename.as_ref().is_none_or(|name| name.replace('-', "_") == edge.name)
                && (!declared.optional || features.contains(&format!("dep:{}", key(declared))))
        });
        declared.map(move |declared| (declared, edge.name.as_str(), used))
    })
}

fn key(dependency: &Dependency) -> &str {
    dependency.rename.as_ref().unwrap_or(&dependency.name)
}

/// The features of `cargo build -p HOME`. Cargo's metadata has only those of the whole workspace.
fn features(metadata: &Metadata, home: &Package) -> Features {
    let mut features = Features::from([(home.id.clone(), BTreeSet::from(["default".into()]))]);
    loop {
        let before = features.clone();
        for (id, on) in before.iter().filter(|(id, _)| has_source(&metadata[id])) {
            let package = &metadata[id];
            let implied =
                on.iter().filter_map(|feature| package.features.get(feature)).flatten().cloned();
            // `x/y` switches the optional dependency `x` on, and `x?/y` does not.
            let owners = on.iter().filter_map(|feature| Some(feature.split_once('/')?.0));
            let owners = owners.filter(|owner| {
                package.dependencies.iter().any(|used| used.optional && key(used) == *owner)
            });
            let owners = owners.flat_map(|owner| [format!("dep:{owner}"), owner.into()]);
            features.entry(id.clone()).or_default().extend(implied.chain(owners));
            for (declared, _, used) in dependencies(metadata, package, on) {
                let passed = on.iter().filter_map(|feature| feature.split_once('/'));
                let passed =
                    passed.filter(|(owner, _)| owner.trim_end_matches('?') == key(declared));
                let theirs = features.entry(used.id.clone()).or_default();
                theirs.extend(passed.map(|(_, feature)| feature.into()));
                theirs.extend(declared.features.iter().cloned());
                theirs.extend(declared.uses_default_features.then(|| "default".into()));
            }
        }
        if features == before {
            for (id, on) in &mut features {
                on.retain(|feature| {
                    feature != "default" || metadata[id].features.contains_key(feature)
                });
            }
            return features;
        }
    }
}

/// The tool's own copy, for a project that uses proconio without judge-io.
fn built_in_judge_io(workspace: &Workspace) -> Result<Crate> {
    let folder = workspace.target("judge/judge-io");
    fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", folder.display()))?;
    for (name, text) in judge_io::SOURCE_TEXT {
        if !fs::read(folder.join(name)).is_ok_and(|old| old == text.as_bytes()) {
            fs::write(folder.join(name), text)?;
        }
    }
    let (features, environment, externs) = Default::default();
    let (name, root, edition) = ("judge_io".into(), folder.join("lib.rs"), Edition::E2018);
    Ok(Crate { name, root, edition, features, environment, folder, externs })
}
