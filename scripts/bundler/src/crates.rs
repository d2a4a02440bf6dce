//! The crates that a solution can import, and what becomes of each.

use judge_kit::judges::Edition;
use judge_kit::version::Version;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::path::{Path, PathBuf};

const SHORT_READER: &str = "short.rs";

/// An index into the list of crates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CrateId(pub usize);

impl CrateId {
    pub const SOLUTION: CrateId = CrateId(0);
}

/// A crate whose source can go into the bundle.
#[derive(Clone)]
pub struct Crate {
    pub name: String,
    pub root: PathBuf,
    pub edition: Edition,
    pub features: BTreeSet<String>,
    /// What its build script sets, as `name` or `name="value"`.
    pub cfgs: BTreeSet<String>,
    /// For the solution: what takes the place of the `//!` lines at its top.
    pub heading: Option<String>,
    /// What `env!` gives under Cargo.
    pub environment: BTreeMap<String, String>,
    /// By the name that the crate's code uses.
    pub externs: BTreeMap<String, Dependency>,
    /// Those of `externs` that Cargo has on some platforms only.
    pub platform_externs: BTreeSet<String>,
    /// Present for somebody else's crate.
    pub credit: Option<Credit>,
    /// It has no error in Cargo's build.
    pub(crate) is_built_by_cargo: bool,
    /// For the solution: Cargo's errors, as it prints them.
    pub(crate) errors: String,
    /// For the solution: the lint and the line of each of Cargo's warnings.
    pub(crate) warnings: BTreeSet<(String, usize)>,
    /// The rustc flags that link Cargo's build of each dependency, by the name of its library.
    pub(crate) built: BTreeMap<String, Vec<String>>,
    /// The same flags, by the name that this crate's code uses for the dependency.
    pub(crate) cargos_builds: BTreeMap<String, Vec<String>>,
    /// Macros of its own or of its libraries, which hide the built-in ones of those names.
    pub(crate) hidden_builtins: BTreeSet<String>,
    /// The new text of each file that had to change for the judge's edition.
    pub(crate) rewritten: BTreeMap<PathBuf, String>,
    /// Its files by name, if they are the tool's own and not on disk.
    pub(crate) built_in: &'static [(&'static str, &'static str)],
}

impl Crate {
    pub fn new(name: &str, root: PathBuf, edition: Edition) -> Crate {
        let (features, cfgs, environment, externs, platform_externs, credit) = Default::default();
        let name = name.replace('-', "_");
        Crate {
            name,
            root,
            edition,
            features,
            cfgs,
            heading: None,
            environment,
            externs,
            platform_externs,
            credit,
            is_built_by_cargo: false,
            errors: String::new(),
            warnings: BTreeSet::new(),
            built: BTreeMap::new(),
            cargos_builds: BTreeMap::new(),
            hidden_builtins: BTreeSet::new(),
            rewritten: BTreeMap::new(),
            built_in: &[],
        }
    }

    /// The tool's own judge-io, for a project that uses proconio without it.
    pub fn judge_io() -> Crate {
        Crate {
            built_in: judge_io::SOURCE_TEXT,
            ..Crate::new("judge_io", "judge-io/lib.rs".into(), Edition::E2018)
        }
    }

    /// What an everyday bundle has in judge-io's place.
    pub(crate) fn short_reader() -> Crate {
        Crate {
            built_in: &[(SHORT_READER, judge_io::SHORT_READER)],
            ..Crate::new("judge_io", Path::new("judge-io").join(SHORT_READER), Edition::E2018)
        }
    }

    pub(crate) fn is_judge_io(&self) -> bool {
        self.name == "judge_io"
    }

    pub(crate) fn is_stand_in(&self) -> bool {
        self.name == "proconio" && !self.built_in.is_empty()
    }

    /// True for judge-io and the stand-in for proconio, which mean the same under every edition.
    pub(crate) fn is_ours(&self) -> bool {
        self.is_judge_io() || self.is_stand_in()
    }

    pub(crate) fn is_warned_of(&self, lint: &str, line: usize) -> bool {
        self.warnings.contains(&(lint.into(), line))
    }

    pub(crate) fn is_users(&self) -> bool {
        self.credit.is_none() && !self.is_ours()
    }

    /// A crate with proconio's API, implemented by judge-io. Without its feature `full`, it has
    /// only what the short reader can do.
    pub fn stand_in(judge_io: CrateId) -> Crate {
        Crate {
            built_in: &[("lib.rs", include_str!("proconio.txt"))],
            features: ["full".into()].into(),
            externs: [("judge_io".into(), Dependency::Inlined(judge_io))].into(),
            ..Crate::new("proconio", "proconio/lib.rs".into(), Edition::E2018)
        }
    }
}

/// How a bundle provides a crate that some code imports.
#[derive(Clone, PartialEq)]
pub enum Dependency {
    /// Its source goes into the bundle.
    Inlined(CrateId),
    OnJudge(Installed),
    /// Replaced by [`Crate::stand_in`].
    StandIn(CrateId),
    /// Why it cannot be used.
    Refused(String),
}

impl Dependency {
    /// The crate that goes into the bundle for it.
    pub(crate) fn source(&self) -> Option<CrateId> {
        match self {
            Dependency::Inlined(id) | Dependency::StandIn(id) => Some(*id),
            _ => None,
        }
    }
}

/// A registry crate that the judge has.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Installed {
    pub package: String,
    /// The name that the judge's code knows it by.
    pub library: String,
    pub version: String,
    pub features: BTreeSet<String>,
    /// Cargo has built this very version for the solution.
    pub is_built: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Credit {
    pub package: String,
    pub version: String,
    pub licence: String,
    pub copyright: String,
}

impl fmt::Display for Credit {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Credit { package, version, licence, copyright } = self;
        let line = format!("{package} {version}, licence {licence}. {copyright}");
        out.write_str(&judge_kit::printable::escape(&line))
    }
}

/// What the bundle has to build under.
#[derive(Clone)]
pub struct Target {
    /// Oldest first.
    pub editions: Vec<Edition>,
    /// The judge's version, or that of the compiler in its place if that is older.
    pub rustc: Version,
    pub cfg: Vec<String>,
    /// What Cargo's `rustflags` set, and the judge does not.
    pub cargos_cfg: Vec<String>,
    pub is_windows: bool,
    /// The workspace's folder, which the paths that Cargo gives rustc are relative to.
    pub root: PathBuf,
}

impl Target {
    pub(crate) fn newest(&self) -> Edition {
        self.editions.last().copied().unwrap_or(Edition::E2024)
    }
}
