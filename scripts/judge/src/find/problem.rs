//! One problem: where its solution lies, and how Cargo builds it.

use super::home::Home;
use super::lone;
use crate::paths;
use anyhow::Result;
use cargo_metadata::{Dependency, DependencyKind};
use itertools::Itertools;
use judge_bundler::SharedLock;
use judge_kit::judges::Edition;
use judge_kit::settings::Settings;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

/// What a practice attempt's id has before its lesson's.
pub const ATTEMPT: &str = "my-";

/// What people call a generator or a brute force.
const HELPER_NAMES: [&str; 6] = ["gen", "generator", "brute", "bruteforce", "naive", "slow"];

#[derive(Clone)]
pub struct Problem {
    pub id: String,
    /// What reports call it: its id, or its path if another has the same id.
    pub name: String,
    pub alias: Option<String>,
    pub source: PathBuf,
    /// Its package's folder, or a lone file's own.
    pub folder: PathBuf,
    /// Where new cases go.
    pub samples: PathBuf,
    pub home: Arc<Home>,
    /// For a practice attempt, the problem that it is an attempt at.
    pub lesson: Option<Box<Problem>>,
    /// `None` for a file that no manifest lists.
    pub binary: Option<Binary>,
    /// The package from `judge init` that it lies in, listed there or not.
    pub package: Option<Arc<LonePackage>>,
    /// Another problem of the project has the same id.
    pub has_namesake: bool,
    /// The source of such a problem, if it reads the same `samples` folder.
    pub(super) shares_samples_with: Option<PathBuf>,
    /// What its package's manifest asks for.
    pub(super) dependencies: Arc<[Dependency]>,
    /// The folder that holds no other solution, if it has one.
    pub(super) own_folder: Option<PathBuf>,
    /// The names of the solutions in its package or folder, itself too.
    pub(super) neighbours: Arc<[String]>,
    /// Its package's `[package.metadata]`.
    pub(super) metadata: Arc<serde_json::Value>,
}

/// A package that `judge init` has made. Every Rust file in its folder may use its libraries.
pub struct LonePackage {
    pub name: String,
    pub folder: PathBuf,
    /// The workspace's folder.
    pub root: PathBuf,
    pub edition: Edition,
    pub has_library: bool,
    /// Each with what it turns on.
    pub features: BTreeMap<String, Vec<String>>,
    /// Its library or a binary. To build that, Cargo builds all its crates and runs any build script.
    pub some_target: Option<Binary>,
    pub has_build_script: bool,
    pub options: ProjectOptions,
    pub(super) dependencies: Arc<[Dependency]>,
}

/// What Cargo needs to build a solution.
#[derive(Clone)]
pub struct Binary {
    pub manifest: PathBuf,
    pub package: String,
    pub name: String,
    pub kind: Kind,
    pub edition: Edition,
    /// It has `required-features`, and asking for it may fail a whole build.
    pub is_gated: bool,
    pub options: ProjectOptions,
    /// The workspace's root, where Cargo runs.
    pub root: PathBuf,
    /// Where it builds. Only the tool builds there.
    pub target: PathBuf,
    /// The folder of the project that it is built for. All lone files count as one project.
    pub project: PathBuf,
    /// For a lone file, the versions that it shares with the others.
    pub shared_lock: Option<SharedLock>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Bin,
    Example,
    Test,
    Lib,
}

impl Kind {
    /// Cargo's word for it.
    pub fn word(self) -> &'static str {
        match self {
            Kind::Bin => "bin",
            Kind::Example => "example",
            Kind::Test => "test",
            Kind::Lib => "lib",
        }
    }
}

impl Binary {
    /// What asks Cargo for it.
    pub fn flag(&self) -> String {
        match self.kind {
            Kind::Lib => "--lib".into(),
            kind => format!("--{}={}", kind.word(), self.name),
        }
    }

    /// Where to keep what depends only on its libraries.
    pub fn cache(&self) -> PathBuf {
        self.target.with_file_name("")
    }

    pub fn is(&self, target: &cargo_metadata::Target) -> bool {
        target.name == self.name
            && target.kind.iter().any(|kind| kind.to_string() == self.kind.word())
    }
}

/// The `[package.metadata.judge]` or `[workspace.metadata.judge]` of a manifest.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct ProjectOptions {
    pub features: Option<Vec<String>>,
    pub default_features: Option<bool>,
    /// `judge init` has made a package of a folder whose files are laid out as lone ones.
    pub lone_files: bool,
    /// The judge of new solutions there.
    pub judge: Option<String>,
}

impl Problem {
    pub fn settings(&self) -> Result<Settings> {
        Settings::read(&self.source, &self.home.judges)
    }

    pub fn has_main(&self) -> bool {
        lone::has_main(&self.source)
    }

    /// New solutions start from it.
    pub fn is_template(&self) -> bool {
        let mut templates = self.home.judges.all().iter().filter_map(|it| it.template.as_ref());
        self.id == "template" || templates.any(|template| paths::is_same(template, &self.source))
    }

    pub(super) fn is_named_as_a_helper(&self) -> bool {
        is_a_helpers_name(&self.id)
    }

    /// Its package always has this crate, and under its own name.
    pub fn depends_on(&self, package: &str) -> bool {
        self.dependencies.iter().any(|used| {
            let is_always = !used.optional && used.target.is_none();
            used.name == package
                && used.kind == DependencyKind::Normal
                && is_always
                && used.rename.is_none()
        })
    }

    pub fn is_lone(&self) -> bool {
        self.binary.is_none()
    }

    /// It is a lone file, or one in a package from `judge init`.
    pub fn is_laid_out_as_lone(&self) -> bool {
        self.is_lone() || self.package.is_some()
    }

    pub(super) fn is_in_src_bin(&self) -> bool {
        !self.is_lone() && self.source.starts_with(self.folder.join("src").join("bin"))
    }

    /// Its id and any short name, which files of its cases may be called.
    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.alias.iter().chain([&self.id])
    }

    /// Its names, also in small and in capital letters: `b.in` is for `B.rs`, if there is no `b.rs`.
    pub(super) fn spellings(&self) -> Vec<String> {
        let mut spellings = self.names().cloned().collect_vec();
        for name in self.names() {
            for other in [name.to_lowercase(), name.to_uppercase()] {
                if !spellings.contains(&other) && !self.neighbours.contains(&other) {
                    spellings.push(other);
                }
            }
        }
        spellings
    }

    /// Takes `samples/C` for `c`, if only that is there.
    pub(super) fn respell_samples(&mut self) {
        if self.samples.is_dir() {
            return;
        }
        let ids = self.spellings().into_iter().filter(|name| name.eq_ignore_ascii_case(&self.id));
        if let Some(folder) = ids.map(|id| self.samples.with_file_name(id)).find(|it| it.is_dir()) {
            self.samples = folder;
        }
    }

    pub fn cache(&self) -> PathBuf {
        self.home.cache()
    }
}

/// As in `gen2` or `brute_c`, but not in a title such as `B_Slow_Robot`.
pub(super) fn is_a_helpers_name(name: &str) -> bool {
    let is_for_help = |word: &&str| HELPER_NAMES.contains(&word.to_lowercase().as_str());
    let (for_help, others): (Vec<_>, Vec<_>) =
        name.split(|letter: char| !letter.is_alphabetic()).partition(is_for_help);
    let has_capitals = for_help.iter().all(|word| word.starts_with(char::is_uppercase));
    let has_more_words = others.iter().any(|word| word.len() > 1 && *word != "Force");
    let is_a_title = has_capitals && has_more_words;
    !for_help.is_empty() && !is_a_title
}
