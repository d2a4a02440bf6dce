//! Building mutants. Most do not compile, and rustc alone says so sooner than Cargo.

use crate::integers::Narrowing;
use anyhow::{Result, ensure};
use itertools::Itertools;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// The modules of `knights` that do not compile with narrower types.
const LEFT_OUT: [&str; 2] = ["reach", "tour"];

/// A folder under `target`, in which one program at a time is built.
pub struct Workshop {
    pub folder: PathBuf,
    knights_source: PathBuf,
    /// The file of each version of `knights` that has been asked for.
    libraries: HashMap<Option<Narrowing>, PathBuf>,
}

impl Workshop {
    /// Has Cargo build the libraries that no mutant changes.
    pub fn new(root: &Path) -> Result<Workshop> {
        let folder = root.join("target/mutants");
        fs::create_dir_all(folder.join("src"))?;
        fs::write(folder.join("src/main.rs"), "")?;
        fs::write(folder.join("Cargo.toml"), include_str!("manifest.toml"))?;
        let mut cargo = Command::new("cargo");
        cargo.args(["build", "--quiet", "--release", "--target-dir=built"]);
        cargo.args(["--package=itertools", "--package=judge-io"]).current_dir(&folder);
        ensure!(cargo.status()?.success(), "the solutions' libraries do not build");
        Ok(Workshop { folder, knights_source: root.join("knights/src"), libraries: HashMap::new() })
    }

    /// The program, if it compiles. As on a judge, its arithmetic wraps round.
    pub fn build(&mut self, source: &str, library: &Option<Narrowing>) -> Result<Option<PathBuf>> {
        let knights = self.knights(library)?;
        fs::write(self.folder.join("src/main.rs"), source)?;
        let program = self.folder.join(format!("mutant{}", env::consts::EXE_SUFFIX));
        let mut rustc = self.rustc(&program);
        rustc.args(["src/main.rs", "--edition=2024", "-Ldependency=built/release/deps"]);
        rustc.arg("--extern=itertools=built/release/libitertools.rlib");
        rustc.arg("--extern=judge_io=built/release/libjudge_io.rlib");
        rustc.arg(format!("--extern=knights={}", knights.display()));
        Ok(if rustc.output()?.status.success() { Some(program) } else { None })
    }

    fn knights(&mut self, narrowing: &Option<Narrowing>) -> Result<PathBuf> {
        if let Some(built) = self.libraries.get(narrowing) {
            return Ok(built.clone());
        }
        let folder = self.folder.join(format!("knights-{}", self.libraries.len()));
        fs::create_dir_all(&folder)?;
        let library = folder.join("libknights.rlib");
        let mut rustc = self.rustc(&library);
        if let Some(narrowing) = narrowing {
            copy_narrowed(&self.knights_source, &folder, narrowing)?;
            rustc.arg(folder.join("lib.rs"));
        } else {
            rustc.arg(self.knights_source.join("lib.rs"));
        }
        rustc.args(["--edition=2018", "--crate-type=lib", "--crate-name=knights"]);
        ensure!(rustc.status()?.success(), "knights does not build with {narrowing:?}");
        self.libraries.insert(narrowing.clone(), library.clone());
        Ok(library)
    }

    fn rustc(&self, output: &Path) -> Command {
        let mut rustc = Command::new("rustc");
        // A literal that no longer fits its type is only a lint, and may be one that is not used.
        rustc.args(["-O", "-Ccodegen-units=1", "-Cstrip=debuginfo", "--cap-lints=allow"]);
        rustc.arg("-o").arg(output).current_dir(&self.folder);
        rustc
    }
}

fn copy_narrowed(from: &Path, to: &Path, narrowing: &Narrowing) -> Result<()> {
    let names_one_left_out = |line: &str| {
        LEFT_OUT.iter().any(|module| {
            line == format!("mod {module};")
                || line.starts_with(&format!("pub use self::{module}::"))
        })
    };
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        if entry.path().is_file() {
            let source = fs::read_to_string(entry.path())?;
            let kept = source.lines().filter(|line| !names_one_left_out(line)).join("\n");
            fs::write(to.join(entry.file_name()), narrowing.apply(&kept)?)?;
        }
    }
    Ok(())
}
