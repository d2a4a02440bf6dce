//! `judge init`: a Cargo package around lone files. A manifest is only ever added to.

use crate::build::lone as lone_build;
use crate::files::{self, Change};
use crate::find::{Home, Problem, Project, lone, members};
use crate::out::outln;
use crate::paths::{self, shown};
use crate::report;
use crate::status::Status;
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use judge_kit::judges::Edition;
use judge_kit::text;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use toml::{Table, toml};

/// Names that Cargo or Windows keeps for itself.
pub const RESERVED: [&str; 8] =
    ["build", "deps", "examples", "incremental", "aux", "con", "nul", "prn"];

const STARTING_CRATES: [&str; 2] = ["itertools", "proconio"];
const MARK: &str = "\n[package.metadata.judge]\nlone-files = true\n";
/// Cargo takes no package that is empty.
const EMPTY_LIBRARY: &str = "//! Code for the solutions to share, as `solutions::NAME`.\n";

pub fn init(project: &Project) -> Result<Status> {
    let folder = project.folder_to_init()?;
    let mut package = Package::open(&folder)?;
    let sources = lone::look_in(&folder).sources;
    let mut newcomers = lone::problems(&sources)?;
    newcomers.retain(|problem| {
        let has_main =
            text::read_string(&problem.source).is_ok_and(|text| text.contains("fn main"));
        let is_bundle = files::is_output(&problem.source);
        has_main && !is_bundle && !package.has(&problem.source)
    });
    let is_new = package.text.is_empty();
    if is_new {
        package.start(&newcomers)?;
    }
    let was_marked = package.mark()?;
    if !was_marked {
        package.add_starting_crates(&newcomers)?;
    }
    for problem in &newcomers {
        package.add(problem, Some(lone_build::edition(problem)?))?;
    }
    let library = folder.join("src").join("lib.rs");
    if is_new && newcomers.is_empty() && !library.exists() {
        files::apply(&library, Change::Create(EMPTY_LIBRARY.as_bytes()))?;
    }
    package.save()?;

    for gone in package.targets.iter().map(|(_, source)| source).filter(|file| !file.exists()) {
        report::warning(&format!("{} is gone; take its [[bin]] out of Cargo.toml", shown(gone)));
    }
    if is_new {
        outln!("created {}; `cargo add` gives it other crates", shown(&package.manifest));
    }
    if !newcomers.is_empty() {
        outln!("took in {}", newcomers.iter().map(|problem| shown(&problem.source)).join(", "));
    } else if !is_new {
        outln!("there is no new file to take in");
    }
    Ok(Status::Passed)
}

/// Makes a new solution a binary of the package in `folder`.
pub fn take_in(folder: &Path, problem: &Problem) -> Result<()> {
    let mut package = Package::open(folder)?;
    if !package.has(&problem.source) {
        let has_judge = problem.judge()?.is_some_and(|judge| !judge.editions.is_empty());
        package.add(problem, has_judge.then(|| lone_build::edition(problem)).transpose()?)?;
    }
    package.save()
}

struct Package {
    folder: PathBuf,
    manifest: PathBuf,
    /// Empty if there is no manifest yet.
    text: String,
    /// The name and source of each.
    targets: Vec<(String, PathBuf)>,
    edition: Edition,
    home: Arc<Home>,
}

impl Package {
    fn open(folder: &Path) -> Result<Package> {
        let manifest = folder.join("Cargo.toml");
        let (text, targets, edition) = (String::new(), Vec::new(), Edition::E2024);
        let home = Home::of_folder(folder)?;
        let mut package = Package { folder: folder.into(), manifest, text, targets, edition, home };
        if package.manifest.exists() {
            package.text = fs::read_to_string(&package.manifest)?;
            let metadata = members(&package.manifest).context("cannot read the Cargo project")?;
            let mut packages = metadata.packages.iter();
            let own = packages
                .find(|own| paths::is_same(own.manifest_path.as_ref(), &package.manifest))
                .context("this is a workspace, so run `judge init` in a folder below it")?;
            package.home = Home::new(folder, metadata.target_directory.clone().into())?;
            package.edition = own.edition.as_str().parse()?;
            let targets = own.targets.iter();
            package.targets =
                targets.map(|it| (it.name.clone(), it.src_path.clone().into())).collect();
        }
        Ok(package)
    }

    fn table(&self) -> Result<Table> {
        self.text.parse().with_context(|| format!("cannot add to {}", shown(&self.manifest)))
    }

    fn has(&self, source: &Path) -> bool {
        self.targets.iter().any(|(_, known)| known == source || paths::is_same(known, source))
    }

    /// The package has the edition that most of its files had.
    fn start(&mut self, problems: &[Problem]) -> Result<()> {
        let editions: Vec<Edition> = problems.iter().map(lone_build::edition).try_collect()?;
        let counts = editions.into_iter().counts().into_iter();
        let commonest = counts.max_by_key(|&(edition, count)| (count, edition));
        self.edition = commonest.map_or(self.edition, |(edition, _)| edition);
        // Any `build.rs`, or file in `tests` or `examples`, is somebody's solution.
        self.text = format!(
            "[workspace]\n\n[package]\nname = \"solutions\"\nversion = \"0.1.0\"\nedition = \"{}\"\n\
             build = false\nautotests = false\nautoexamples = false\nautobenches = false\n",
            self.edition
        );
        Ok(())
    }

    /// Says that its files are laid out as lone ones, and tells whether it said so before.
    fn mark(&mut self) -> Result<bool> {
        let table = self.table()?;
        let Some(options) = table["package"].get("metadata").and_then(|all| all.get("judge"))
        else {
            self.text += MARK;
            return Ok(false);
        };
        ensure!(
            options.get("lone-files").and_then(toml::Value::as_bool) == Some(true),
            "put `lone-files = true` in [package.metadata.judge] of {}, and run this again",
            shown(&self.manifest)
        );
        Ok(true)
    }

    /// In the versions of the first judge that a file names.
    fn add_starting_crates(&mut self, problems: &[Problem]) -> Result<()> {
        let judge = problems.iter().find_map(|problem| problem.judge().ok()?);
        let mut crates = lone_build::known_crates(&self.home.judges, judge.as_ref())?;
        crates.retain(|name, _| STARTING_CRATES.contains(&name));
        self.add_crates(crates)
    }

    fn add_crates(&mut self, mut crates: Table) -> Result<()> {
        if let Some(known) = self.table()?.get("dependencies") {
            crates.retain(|name, _| known.get(name).is_none());
        }
        let judge_io = self.folder.join("judge-io");
        if crates.contains_key("judge-io") && !judge_io.exists() {
            lone_build::write_judge_io(&judge_io)?;
        }
        for (name, wanted) in crates {
            let wanted = match wanted {
                toml::Value::Table(table) => table,
                version => toml! { version = version },
            };
            self.text += &format!("\n[dependencies.{name}]\n{wanted}");
        }
        Ok(())
    }

    fn add(&mut self, problem: &Problem, edition: Option<Edition>) -> Result<()> {
        self.add_crates(lone_build::dependencies(problem)?)?;
        let path = problem.source.strip_prefix(&self.folder)?;
        let path = path.iter().map(|part| part.to_string_lossy()).join("/");
        let name = self.free_name(path.trim_end_matches(".rs").trim_end_matches("/main"));
        let mut binary = toml! { name = (name.as_str()) path = path };
        if let Some(edition) = edition.filter(|&edition| edition != self.edition) {
            binary.insert("edition".into(), edition.to_string().into());
        }
        self.text += &format!("\n[[bin]]\n{binary}");
        self.targets.push((name, problem.source.clone()));
        Ok(())
    }

    fn free_name(&self, wish: &str) -> String {
        let plain = deunicode::deunicode(wish).replace(|it: char| !it.is_ascii_alphanumeric(), "-");
        let plain = plain.trim_matches('-');
        let is_free = |name: &String| {
            let taken = self.targets.iter().map(|(name, _)| name.as_str()).chain(RESERVED);
            !name.is_empty()
                && taken.into_iter().all(|it| !it.replace('_', "-").eq_ignore_ascii_case(name))
        };
        let numbered = (2..).map(|number| format!("solution-{number}"));
        [plain.to_owned()].into_iter().chain(numbered).find(is_free).expect("numbers go on")
    }

    fn save(&self) -> Result<()> {
        self.table()?;
        files::apply(&self.manifest, Change::Edit(self.text.as_bytes()))
    }
}
