//! Cargo runs this in place of rustc, so that the test projects share one build of other people's
//! crates. Each project still has a build folder of its own, and builds its own code afresh.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::{self, Command};
use std::{env, io};

/// The variable that names the folder in which the builds are kept.
pub const STORE: &str = "JUDGE_TEST_CRATES";

pub fn main() -> io::Result<()> {
    let rustc: Vec<String> = env::args().skip(1).collect();
    match Build::of_a_published_crate(&rustc) {
        Some(build) => build.copy_or_make(&rustc),
        None => run(&rustc),
    }
}

/// If the command fails, this program ends with its status.
fn run(command: &[String]) -> io::Result<()> {
    let status = Command::new(&command[0]).args(&command[1..]).status()?;
    if !status.success() {
        process::exit(status.code().unwrap_or(1));
    }
    Ok(())
}

struct Build {
    /// Where Cargo wants the files.
    out_dir: PathBuf,
    /// Each file has this in its name: the crate's name, and Cargo's hash of how it is built.
    stem: String,
    /// Its folder in the store.
    kept: PathBuf,
}

impl Build {
    fn of_a_published_crate(rustc: &[String]) -> Option<Build> {
        let after = |flag: &str| rustc.iter().skip_while(|word| *word != flag).nth(1);
        // Cargo caps the lints of a crate that is not the user's own.
        after("--cap-lints")?;
        let hash = rustc.iter().find_map(|word| word.strip_prefix("extra-filename="))?;
        let stem = format!("{}{hash}", after("--crate-name")?);

        // Only the paths differ from one project to the next.
        let mut flags = DefaultHasher::new();
        for flag in rustc.iter().filter(|word| !word.contains(['/', '\\'])) {
            flag.hash(&mut flags);
        }
        let kept = Path::new(&env::var_os(STORE)?).join(format!("{stem}-{:x}", flags.finish()));
        Some(Build { out_dir: after("--out-dir")?.into(), stem, kept })
    }

    fn copy_or_make(&self, rustc: &[String]) -> io::Result<()> {
        fs::create_dir_all(self.kept.with_file_name(""))?;
        let lock = File::create(self.kept.with_extension("lock"))?;
        lock.lock()?;
        if self.kept.exists() {
            self.copy_files(&self.kept, &self.out_dir)?;
            // The real list of sources has the first project's paths, and the sources never change.
            return fs::write(self.out_dir.join(format!("{}.d", self.stem)), "");
        }
        run(rustc)?;
        // A run that is cut short must not leave half a build.
        let draft = self.kept.with_extension("draft");
        fs::create_dir_all(&draft)?;
        self.copy_files(&self.out_dir, &draft)?;
        fs::rename(draft, &self.kept)
    }

    fn copy_files(&self, from: &Path, to: &Path) -> io::Result<()> {
        for entry in fs::read_dir(from)? {
            let name = entry?.file_name();
            if name.to_string_lossy().contains(&self.stem) {
                fs::copy(from.join(&name), to.join(&name))?;
            }
        }
        Ok(())
    }
}
