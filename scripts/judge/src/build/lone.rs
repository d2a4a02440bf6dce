//! The package that a file is built as, if no manifest lists it. It lies in the tool's own folder.

use super::Recipe;
use super::inherited::{self, table};
use super::user_cache::{self, LONE};
use crate::files::{self, Change};
use crate::find::{Binary, Kind, Problem, imported_as};
use crate::toolchain;
use anyhow::{Context, Result};
use judge_bundler::SharedLock;
use judge_kit::cache::mark_as_used;
use judge_kit::fingerprint::Fingerprint;
use judge_kit::judges::{Edition, Judge, Judges};
use judge_kit::program::wrapped;
use judge_kit::version::FIRST_WITH_2024;
use std::fs;
use std::path::{Path, PathBuf};
use toml::{Table, Value, toml};

pub fn package(problem: &Problem, recipe: &Recipe) -> Result<Binary> {
    Lone::of_solution(problem, recipe, "")?.write(&problem.source, edition(problem)?)
}

/// A second package for the same file, under another edition than its own.
pub fn package_as(problem: &Problem, recipe: &Recipe, edition: Edition) -> Result<Binary> {
    Lone::of_solution(problem, recipe, &format!("-{edition}"))?.write(&problem.source, edition)
}

/// The same for a problem's checker or interactor. With a `main`, `source` is a module of that.
pub fn helper_package(problem: &Problem, source: &Path, main: Option<&str>) -> Result<Binary> {
    let mut lone = Lone::new(problem, source, "")?;
    let release = table(table(&mut lone.manifest, "profile"), "release");
    table(release, "package").insert(lone.name.clone(), toml! { overflow-checks = true }.into());
    let mut root = source.to_owned();
    if let Some(main) = main {
        root = lone.folder.join("main.rs");
        write(&root, &wrapped(source, main))?;
    }
    let has_2024 = toolchain::version(&problem.folder) >= Some(FIRST_WITH_2024);
    lone.write(&root, if has_2024 { Edition::E2024 } else { Edition::E2021 })
}

struct Lone<'a> {
    problem: &'a Problem,
    name: String,
    folder: PathBuf,
    manifest: Table,
    build_script: Option<String>,
}

impl<'a> Lone<'a> {
    fn of_solution(problem: &'a Problem, recipe: &Recipe, suffix: &str) -> Result<Lone<'a>> {
        let mut lone = Lone::new(problem, &problem.source, suffix)?;
        if let Some(package) = &problem.package {
            lone.build_script = inherited::build_script(package, recipe)?;
        }
        Ok(lone)
    }

    /// It has the crates of the package around the problem, and the known ones that `source` names.
    fn new(problem: &'a Problem, source: &Path, suffix: &str) -> Result<Lone<'a>> {
        let stem = source.file_stem().unwrap_or_default().to_string_lossy();
        let plain = stem.replace(|letter: char| !letter.is_ascii_alphanumeric(), "-");
        let name = format!("{LONE}{plain:.40}{suffix}-{}", Fingerprint::of_path(source).short());
        let folder = problem.home.target.join(&name);
        let mut manifest = match &problem.package {
            Some(package) => inherited::manifest(package)?,
            None => {
                mark_as_used(&problem.home.target);
                mark_as_used(&folder);
                Table::new()
            }
        };
        let declared = table(&mut manifest, "dependencies");
        for (name, wanted) in dependencies(problem, source)? {
            if name == "judge-io" {
                write_judge_io(&folder.join("judge-io"))?;
            }
            declared.entry(name).or_insert(wanted);
        }
        Ok(Lone { problem, name, folder, manifest, build_script: None })
    }

    fn write(self, root: &Path, edition: Edition) -> Result<Binary> {
        let Lone { problem, name, folder, mut manifest, build_script } = self;
        let (path, year) =
            (root.to_str().context("the file's path is not UTF-8")?, edition.to_string());
        let (package, has_script) = (name.as_str(), build_script.is_some());
        if let Some(text) = build_script {
            write(&folder.join("build.rs"), &text)?;
        }
        table(&mut manifest, "workspace");
        manifest.extend(toml! {
            [package]
            name = package
            version = "0.0.0"
            edition = year
            build = has_script
            [[bin]]
            name = package
            path = path
        });
        write(&folder.join("Cargo.toml"), &manifest.to_string())?;
        // A setting, unlike `resolver = "3"`, is passed over by a Cargo that is too old for it.
        let settings = toml! { resolver.incompatible-rust-versions = "fallback" };
        write(&folder.join(".cargo").join("config.toml"), &settings.to_string())?;
        let mut binary = Binary {
            manifest: folder.join("Cargo.toml"),
            package: name.clone(),
            name,
            kind: Kind::Bin,
            edition,
            is_gated: false,
            options: Default::default(),
            root: folder,
            target: problem.home.build_folder(),
            project: problem.home.root.clone(),
            shared_lock: None,
        };
        match &problem.package {
            Some(package) => {
                copy_lock(&package.root, &binary.root)?;
                binary.options = package.options.clone();
            }
            None => join_other_lone_files(&mut binary)?,
        }
        Ok(binary)
    }
}

/// All lone files share one build folder and one choice of versions, so each crate is built once.
fn join_other_lone_files(binary: &mut Binary) -> Result<()> {
    let shared = user_cache::shared_folder()?;
    user_cache::tidy();
    let lock = SharedLock::within(&shared);
    let (own, versions) = (binary.root.join("Cargo.lock"), lock.text());
    if !own.exists() && !versions.is_empty() {
        write(&own, &versions)?;
    }
    binary.target = shared.join("build");
    binary.project = shared;
    binary.shared_lock = Some(lock);
    Ok(())
}

/// Gives a generated package the versions of a real one, each time that those have changed.
fn copy_lock(from: &Path, to: &Path) -> Result<()> {
    let Ok(lock) = fs::read_to_string(from.join("Cargo.lock")) else { return Ok(()) };
    if fs::read_to_string(to.join("copied.lock")).ok().as_ref() != Some(&lock) {
        write(&to.join("Cargo.lock"), &lock)?;
        write(&to.join("copied.lock"), &lock)?;
    }
    Ok(())
}

/// The newest that its judge has, if that is known.
pub fn judges_edition(problem: &Problem) -> Result<Option<Edition>> {
    Ok(problem.judge()?.and_then(|judge| judge.editions.into_iter().max()))
}

/// Edition 2021 changed what these names mean, and rustc's errors do not say so.
const CHANGED_IN_2021: [&str; 4] = ["try_from", "try_into", "from_iter", "into_iter"];

/// What to add to "does not compile", if rustc's `errors` point to an edition that no manifest chose.
pub fn edition_to_blame(problem: &Problem, errors: &str) -> Option<String> {
    if !problem.is_laid_out_as_lone() {
        return None;
    }
    let errors = errors.to_lowercase().replace('-', " ");
    let names_one = errors.contains("edition 20") || errors.contains("rust 20");
    let edition = edition(problem).ok()?;
    let may_need_2021 =
        edition < Edition::E2021 && CHANGED_IN_2021.iter().any(|name| errors.contains(name));
    if !names_one && !may_need_2021 {
        return None;
    }
    Some(match problem.judge().ok()?.filter(|judge| !judge.editions.is_empty()) {
        Some(judge) => format!("as edition {edition}, the newest that {} has", judge.name),
        None => format!("as edition {edition}; with a judge in its header, it has that one's"),
    })
}

/// Its judge's, or its package's, or else 2021.
pub fn edition(problem: &Problem) -> Result<Edition> {
    let packages = problem.package.as_ref().map(|package| package.edition);
    Ok(judges_edition(problem)?.or(packages).unwrap_or(Edition::E2021))
}

/// Each known crate that a file or one of its modules names, in the problem's judge's version.
pub fn dependencies(problem: &Problem, source: &Path) -> Result<Table> {
    let named = judge_bundler::crates_named_in(source);
    let mut crates = known_crates(&problem.home.judges, problem.judge()?.as_ref())?;
    crates.retain(|package, _| named.contains(&imported_as(package)));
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
        let mut wanted = toml! { version = (version.as_str()) };
        if let Some(features) = judge.features.get(package) {
            wanted.insert("features".into(), features.clone().into());
        }
        crates.insert(package.clone(), Value::Table(wanted));
    }
    crates
}

/// Writes the tool's own copy of judge-io as a package.
pub fn write_judge_io(folder: &Path) -> Result<()> {
    // All the crates of a release have one version.
    let version = env!("CARGO_PKG_VERSION");
    let manifest = toml! {
        [package]
        name = "judge-io"
        version = version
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
