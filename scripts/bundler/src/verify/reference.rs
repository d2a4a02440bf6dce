//! The reference, which a bundle has to equal: the user's files with any rewrites, compiled crate
//! by crate with the edition, features, cfgs and environment that Cargo gives each.

use super::means_the_same;
use crate::build::compiler::Compiler;
use crate::crates::{Crate, CrateId, Dependency};
use crate::ir;
use crate::syntax::tokens::{READABLE_STRUCT, WITH_FASTOUT};
use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use judge_kit::cache::Cache;
use judge_kit::dep_info;
use judge_kit::fingerprint::Fingerprint;
use judge_kit::judges::Edition;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Component, Path, PathBuf};

/// The file in a cached build that records its edition.
const EDITION: &str = "edition";
/// The file in a cached build that has its IR, without debug information.
const CODE: &str = "code.txt";
/// The crate name that proconio's attributes expand to, whatever the user calls proconio.
const STAND_IN: &str = "proconio_stand_in";

pub struct Reference {
    /// Each crate's IR, the solution's first.
    pub modules: Vec<String>,
    /// The edition that each was built under.
    editions: Vec<Edition>,
}

impl Reference {
    pub fn has_only_edition(&self, edition: Edition) -> bool {
        self.editions.iter().all(|&own| means_the_same(own, edition))
    }
}

pub struct Request<'a> {
    pub crates: &'a [Crate],
    /// The libraries whose code is in the bundle. The others are linked from Cargo's build.
    pub inlined: BTreeSet<CrateId>,
    /// An edition to try first for each crate. One that does not compile under it keeps its own.
    pub edition: Option<Edition>,
    /// With the judge's cfgs.
    pub compiler: &'a Compiler,
    /// The workspace's folder, which the paths that Cargo gives rustc are relative to.
    pub root: &'a Path,
}

impl Request<'_> {
    pub fn build(&self) -> Result<Reference> {
        let mut builds = Builds { request: self, folders: BTreeMap::new() };
        builds.build(CrateId::SOLUTION)?;
        let (mut modules, mut editions) = (Vec::new(), Vec::new());
        for folder in builds.folders.values() {
            modules.push(fs::read_to_string(folder.join(CODE))?);
            editions.push(fs::read_to_string(folder.join(EDITION))?.parse()?);
        }
        Ok(Reference { modules, editions })
    }

    /// A crate that uses one which is built again has to be built again too.
    fn is_rebuilt(&self, id: CrateId) -> bool {
        let mut used = self.crates[id.0].externs.values().filter_map(Dependency::source);
        let is_the_tools_own = !self.crates[id.0].built_in.is_empty();
        is_the_tools_own || self.inlined.contains(&id) || used.any(|id| self.is_rebuilt(id))
    }
}

struct Builds<'a> {
    request: &'a Request<'a>,
    folders: BTreeMap<CrateId, PathBuf>,
}

impl Builds<'_> {
    /// Builds a crate after those that it uses, and gives its folder in the cache.
    fn build(&mut self, id: CrateId) -> Result<PathBuf> {
        if let Some(folder) = self.folders.get(&id) {
            return Ok(folder.clone());
        }
        let Request { crates, compiler, edition, .. } = *self.request;
        let krate = &crates[id.0];
        let mut flags = self.library_flags(krate)?;
        flags.extend(ir::flags_with_lines().into_iter().map(String::from));
        flags.extend(krate.features.iter().map(|feature| format!("--cfg=feature={feature:?}")));
        flags.extend(krate.cfgs.iter().map(|setting| format!("--cfg={setting}")));

        // Each way of building a crate has a place of its own, so that two commands can share the cache.
        let used = krate.externs.values().filter_map(Dependency::source);
        let rebuilt = used.map(|id| self.request.is_rebuilt(id)).collect_vec();
        let name = Fingerprint::of(format!(
            "{:?} {:?} {:?} {rebuilt:?} {edition:?} {compiler:?}",
            krate.root,
            krate.features,
            krate.rewritten.keys()
        ));
        let cache = Cache::at(&compiler.scratch.join("reference").join(name.short()))?;
        let mut key = name.and(format!(
            "{CODE} {flags:?} {:?} {:?} {:?} {}",
            krate.environment, krate.built_in, krate.rewritten, krate.edition
        ));
        // A rebuilt dependency may keep its path, but rustc refuses to mix two builds of it. So its
        // contents are part of the key.
        for used in krate.externs.values().filter_map(Dependency::source) {
            if let Some(folder) = self.folders.get(&used) {
                let library = Fingerprint::of_file(&folder.join(library_name(&crates[used.0])))?;
                key = key.and(library.to_string());
            }
        }
        let folder = cache.find_or_compile(&key, |folder| {
            let compile = |edition| self.compile(id, edition, &flags, folder);
            match edition.filter(|&edition| edition != krate.edition) {
                Some(other) => compile(other).or_else(|_| compile(krate.edition)),
                None => compile(krate.edition),
            }
        })?;
        self.folders.insert(id, folder.clone());
        Ok(folder)
    }

    fn library_flags(&mut self, krate: &Crate) -> Result<Vec<String>> {
        let mut flags = Vec::new();
        for (name, dependency) in &krate.externs {
            match dependency {
                Dependency::Inlined(id) | Dependency::StandIn(id)
                    if self.request.is_rebuilt(*id) =>
                {
                    let library = self.build(*id)?.join(library_name(&self.request.crates[id.0]));
                    flags.push(format!("--extern={name}={}", library.display()));
                    if matches!(dependency, Dependency::StandIn(_)) {
                        flags.push(format!("--extern={STAND_IN}={}", library.display()));
                    }
                }
                _ => flags.extend(krate.cargos_builds.get(name).into_iter().flatten().cloned()),
            }
        }
        // A rebuilt library may use one of Cargo's, which rustc has to find too.
        let cargos =
            self.request.crates.iter().flat_map(|krate| krate.cargos_builds.values().flatten());
        if krate.built_in.is_empty() {
            flags.extend(cargos.filter(|flag| flag.starts_with("-L")).cloned());
        }
        let mut folders = BTreeSet::new();
        self.gather_folders(krate, &mut folders);
        flags.extend(folders.iter().map(|folder| format!("-Ldependency={}", folder.display())));
        Ok(flags.into_iter().unique().collect())
    }

    /// The folders of all the rebuilt crates that `krate` depends on.
    fn gather_folders(&self, krate: &Crate, folders: &mut BTreeSet<PathBuf>) {
        for id in krate.externs.values().filter_map(Dependency::source) {
            if self.folders.get(&id).is_some_and(|folder| folders.insert(folder.clone())) {
                self.gather_folders(&self.request.crates[id.0], folders);
            }
        }
    }

    /// Compiles one crate into `folder`, and returns the source files that rustc read.
    fn compile(
        &self,
        id: CrateId,
        edition: Edition,
        flags: &[String],
        folder: &Path,
    ) -> Result<Vec<PathBuf>> {
        let Request { crates, compiler, root, .. } = *self.request;
        let (krate, mut flags) = (&crates[id.0], flags.to_vec());
        let mut source = krate.root.strip_prefix(root).unwrap_or(&krate.root).to_owned();
        if !krate.built_in.is_empty() {
            source = folder.join(krate.root.file_name().unwrap_or_default());
            for (name, text) in krate.built_in {
                fs::write(folder.join(name), text)?;
            }
        }
        if krate.is_stand_in() {
            let attributes = build_attributes(compiler, folder)?;
            flags.push(format!("--extern=attribute={}", attributes.display()));
            fs::write(
                &source,
                format!("{}pub use attribute::{{derive_readable, fastout}};", krate.built_in[0].1),
            )?;
        }
        if id != CrateId::SOLUTION {
            flags.extend(["--crate-type=rlib".into(), "--emit=link".into()]);
        }
        flags.push(format!("-Cmetadata={}", Fingerprint::of_path(&krate.root).short()));

        // rustc names the outputs after the crate, since `--emit` takes no path with a comma.
        let run = |source: &Path, from: &Path| {
            let mut rustc = compiler.command();
            rustc.arg(source).args(&flags).arg("--out-dir").arg(folder);
            rustc.args(["--emit=dep-info", "--error-format=short", "--crate-name", &krate.name]);
            rustc.arg(format!("--edition={edition}"));
            let ran = rustc.envs(&krate.environment).current_dir(from).output()?;
            let errors = String::from_utf8_lossy(&ran.stderr);
            ensure!(ran.status.success(), "{}", errors.lines().next().unwrap_or("rustc failed"));
            Ok(())
        };
        run(&source, root)?;
        let read = dep_info::files(&folder.join(format!("{}.d", krate.name)))?;
        let mut read = read.into_iter().map(|file| root.join(file)).collect_vec();
        read.retain(|file| !file.starts_with(folder));

        if !krate.rewritten.is_empty() {
            let copies = folder.join("copies");
            write_copies(krate, &read, &copies)?;
            fs::create_dir_all(rebased(&copies, root))?;
            if source.is_absolute() {
                source = rebased(&copies, &source);
            }
            run(&source, &rebased(&copies, root))?;
        }
        let emitted = folder.join(format!("{}.ll", krate.name));
        fs::write(folder.join(CODE), ir::split_off_debug_information(&ir::read(&emitted)?).0)?;
        fs::remove_file(emitted)?;
        fs::write(folder.join(EDITION), edition.to_string())?;
        Ok(read)
    }
}

/// Copies the `files` of a crate below `folder`, with the new text of those that are rewritten.
fn write_copies(krate: &Crate, files: &[PathBuf], folder: &Path) -> Result<()> {
    for file in files {
        fs::create_dir_all(rebased(folder, file).with_file_name(""))?;
        fs::write(rebased(folder, file), fs::read(file)?)?;
    }
    for (file, text) in &krate.rewritten {
        fs::write(rebased(folder, file), text)?;
    }
    Ok(())
}

/// `/cache/home/a.rs` for the folder `/cache` and the path `/home/a.rs`.
fn rebased(folder: &Path, path: &Path) -> PathBuf {
    let is_the_top = |part: &Component| matches!(part, Component::Prefix(_) | Component::RootDir);
    folder.join(path.components().skip_while(is_the_top).collect::<PathBuf>())
}

/// rustc looks for a library's own libraries by their crates' names.
fn library_name(krate: &Crate) -> String {
    format!("lib{}.rlib", krate.name)
}

/// Builds the stand-in's `#[fastout]` and `#[derive_readable]`, and gives their file.
fn build_attributes(compiler: &Compiler, folder: &Path) -> Result<PathBuf> {
    let constants = format!(
        "const WITH_FASTOUT: &str = \"{STAND_IN}::{WITH_FASTOUT}!\";
        const READABLE_STRUCT: &str = \"{STAND_IN}::{READABLE_STRUCT}!\";"
    );
    fs::write(folder.join("attribute.rs"), include_str!("attributes.txt").to_owned() + &constants)?;
    let ran = compiler
        .command()
        .args(["attribute.rs", "--crate-type=proc-macro", "--edition=2021"])
        .current_dir(folder)
        .output()?;
    if !ran.status.success() {
        bail!("{}", String::from_utf8_lossy(&ran.stderr));
    }
    let (prefix, suffix) = (std::env::consts::DLL_PREFIX, std::env::consts::DLL_SUFFIX);
    Ok(folder.join(format!("{prefix}attribute{suffix}")))
}
