//! The Cargo.toml of a package of lone files. What the user has written in it stays as it is.

use crate::build::lone as lone_build;
use crate::files::{self, Change};
use crate::find::{Problem, members};
use crate::paths::{self, shown};
use anyhow::{Context, Result};
use itertools::Itertools;
use judge_kit::judges::{Edition, Judge, Judges};
use std::fs;
use std::path::{Path, PathBuf};
use toml_edit::{
    Array, ArrayOfTables, DocumentMut, InlineTable, Item, Table, TableLike, Value, value,
};

/// Names that Cargo or Windows keeps for itself.
pub const RESERVED: [&str; 8] =
    ["build", "deps", "examples", "incremental", "aux", "con", "nul", "prn"];

/// Any `build.rs`, or file in `tests` or `examples`, is somebody's solution.
const START: &str = r#"[workspace]

[package]
name = "solutions"
version = "0.1.0"
edition = "2024"
build = false
autotests = false
autoexamples = false
autobenches = false
"#;

pub struct Manifest {
    folder: PathBuf,
    document: DocumentMut,
    /// The name and source of each.
    targets: Vec<(String, PathBuf)>,
}

impl Manifest {
    /// `None` if the folder has none.
    pub fn open(folder: &Path) -> Result<Option<Manifest>> {
        let file = folder.join("Cargo.toml");
        if !file.exists() {
            return Ok(None);
        }
        let metadata = members(&file).context("cannot read the Cargo project")?;
        let own =
            metadata.packages.iter().find(|own| paths::is_same(own.manifest_path.as_ref(), &file));
        let own = own.context("this is a workspace, so run `judge init` in a folder below it")?;
        Ok(Some(Manifest {
            folder: folder.into(),
            document: fs::read_to_string(&file)?.parse().with_context(|| shown(&file))?,
            targets: own
                .targets
                .iter()
                .map(|it| (it.name.clone(), it.src_path.clone().into()))
                .collect(),
        }))
    }

    pub fn start(folder: &Path, edition: Edition) -> Result<Manifest> {
        let mut document: DocumentMut = START.parse()?;
        document["package"]["edition"] = value(edition.to_string());
        Ok(Manifest { folder: folder.into(), document, targets: Vec::new() })
    }

    pub fn sources(&self) -> impl Iterator<Item = &PathBuf> {
        self.targets.iter().map(|(_, source)| source)
    }

    pub fn has(&self, source: &Path) -> bool {
        self.sources().any(|known| paths::is_same(known, source))
    }

    /// Takes out each binary as [`Manifest::add`] writes it whose file is gone, and gives those files.
    /// Cargo builds nothing while one is there.
    pub fn forget_gone(&mut self) -> Vec<PathBuf> {
        let mut gone = Vec::new();
        let mut stays = |binary: &dyn TableLike| {
            let Some(path) = binary.get("path").and_then(Item::as_str) else { return true };
            let source = self.folder.join(path);
            let is_ours = binary.len() == 2 && binary.contains_key("name");
            if is_ours && !source.exists() {
                gone.push(source);
                return false;
            }
            true
        };
        match self.document.get_mut("bin") {
            Some(Item::ArrayOfTables(binaries)) => {
                binaries.retain(|binary| has_a_comment(binary) || stays(binary));
            }
            Some(Item::Value(Value::Array(binaries))) => {
                binaries.retain(|binary| binary.as_inline_table().is_none_or(|it| stays(it)));
            }
            _ => {}
        }
        self.targets.retain(|(_, source)| !gone.contains(source));
        gone
    }

    /// Says that its files are laid out as lone ones, and tells whether it said so before.
    pub fn mark(&mut self, judges: &Judges) -> Result<bool> {
        let options = self.table(&["package", "metadata", "judge"]);
        let was_marked = options.get("lone-files").and_then(Item::as_bool) == Some(true);
        options["lone-files"] = value(true);

        // So that Cargo does not warn of `cfg!(ONLINE_JUDGE)`.
        let is_inherited =
            self.document.get("lints").is_some_and(|lints| lints.get("workspace").is_some());
        if !is_inherited && self.table(&["lints", "rust"]).get("unexpected_cfgs").is_none() {
            let settings =
                judges.all().iter().flat_map(|judge| &judge.cfg).filter(|name| !name.contains('='));
            let mut lint = InlineTable::from_iter([("level", "warn")]);
            lint.insert(
                "check-cfg",
                Array::from_iter(settings.unique().map(|name| format!("cfg({name})"))).into(),
            );
            self.table(&["lints", "rust"])["unexpected_cfgs"] = value(lint);
        }
        Ok(was_marked)
    }

    pub fn usual_judge(&mut self) -> Option<String> {
        Some(self.table(&["package", "metadata", "judge"]).get("judge")?.as_str()?.into())
    }

    /// Makes this the judge of new solutions, and gives each crate the version that it has there.
    pub fn follow(&mut self, judge: &Judge) {
        self.table(&["package", "metadata", "judge"])["judge"] = value(&judge.name);
        for (name, version) in judge.crates.iter().filter(|(_, version)| *version != "*") {
            let Some(declared) = self.table(&["dependencies"]).get_mut(name) else { continue };
            if declared.is_str() {
                *declared = value(InlineTable::from_iter([("version", version)]));
            } else if declared.get("version").is_some() {
                declared["version"] = value(version);
            } else {
                // It comes from a path, from git or from a workspace.
                continue;
            }
            if let Some(features) = judge.features.get(name) {
                declared["features"] = value(Array::from_iter(features));
            }
        }
    }

    /// Those that it has already stay as they are.
    pub fn add_crates(&mut self, crates: toml::Table) -> Result<()> {
        let judge_io = self.folder.join("judge-io");
        for (name, wanted) in crates {
            let dependencies = self.table(&["dependencies"]);
            if dependencies.get(&name).is_none() {
                dependencies[&name] = wanted.to_string().parse()?;
                if name == "judge-io" && !judge_io.exists() {
                    lone_build::write_judge_io(&judge_io)?;
                }
            }
        }
        Ok(())
    }

    /// Adds a binary, and the crates that it names.
    pub fn add(&mut self, problem: &Problem) -> Result<()> {
        self.add_crates(lone_build::dependencies(problem, &problem.source)?)?;
        let path = problem.source.strip_prefix(&self.folder)?;
        let path = path.iter().map(|part| part.to_string_lossy()).join("/");
        let stem = path.trim_end_matches(".rs");
        let name = self.free_name(stem.trim_end_matches("/main").trim_end_matches("/mod"));
        let binary = Table::from_iter([("name", &name), ("path", &path)]);
        match self.document.entry("bin").or_insert(ArrayOfTables::new().into()) {
            Item::ArrayOfTables(binaries) => binaries.push(binary),
            list => {
                list.as_array_mut().context("`bin` is no list")?.push(binary.into_inline_table())
            }
        }
        self.targets.push((name, problem.source.clone()));
        Ok(())
    }

    pub fn save(&self) -> Result<()> {
        let (file, mut text) = (self.folder.join("Cargo.toml"), self.document.to_string());
        // toml_edit writes only LF.
        if fs::read_to_string(&file).is_ok_and(|old| old.contains("\r\n")) {
            text = text.replace("\r\n", "\n").replace('\n', "\r\n");
        }
        files::apply(&file, Change::Edit(text.as_bytes()))
    }

    /// The table at these keys, which is made if need be.
    fn table(&mut self, keys: &[&str]) -> &mut Item {
        let mut item = self.document.as_item_mut();
        for &key in keys {
            let mut empty = Table::new();
            empty.set_implicit(true);
            item = item[key].or_insert(empty.into());
        }
        item
    }

    fn free_name(&self, wish: &str) -> String {
        let plain = deunicode::deunicode(wish).replace(|it: char| !it.is_ascii_alphanumeric(), "-");
        let is_free = |name: &String| {
            let mut taken = self.targets.iter().map(|(name, _)| name.as_str()).chain(RESERVED);
            !name.is_empty() && !taken.any(|it| it.replace('_', "-").eq_ignore_ascii_case(name))
        };
        let numbered = (2..).map(|number| format!("solution-{number}"));
        [plain.trim_matches('-').to_owned()]
            .into_iter()
            .chain(numbered)
            .find(is_free)
            .expect("numbers go on")
    }
}

fn has_a_comment(table: &Table) -> bool {
    let above = table.decor().prefix().and_then(|text| text.as_str()).unwrap_or_default();
    above.contains('#') || table.to_string().contains(" # ")
}
