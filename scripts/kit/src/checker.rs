//! Programs that decide whether an output is right.

use crate::process::{self, Ending, Limits};
use crate::text::{self, excerpt};
use anyhow::{Context, Result, bail, ensure};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs};

const LIMITS: Limits =
    Limits { time: Duration::from_secs(30), memory_mb: 2048, output_bytes: 8 << 20 };

/// Makes a testlib checker of a module with `check(input, output, answer)`.
const MAIN: &str = r#"
fn main() {
    let read = |file| String::from_utf8_lossy(&std::fs::read(file).unwrap()).into_owned();
    let files: Vec<String> = std::env::args_os().skip(1).map(read).collect();
    if let Err(reason) = checker::check(&files[0], &files[1], &files[2]) {
        eprintln!("{reason}");
        std::process::exit(1);
    }
}"#;

pub enum Checker {
    /// `checker INPUT OUTPUT ANSWER`: 0 accepts, 1 and 2 reject.
    Testlib(PathBuf),
    /// `validator INPUT ANSWER FEEDBACK_DIR < OUTPUT`: 42 accepts, 43 rejects.
    Kattis(PathBuf),
}

impl Checker {
    /// Compiles a Rust checker into `cache`, unless nothing beside it has changed since.
    pub fn build(source: &Path, cache: &Path) -> Result<Checker> {
        ensure!(source.is_file(), "`compare: checker` needs {}", source.display());
        let main = format!("#[path = {:?}] mod checker;{MAIN}", source.to_string_lossy());
        let mut hasher = DefaultHasher::new();
        main.hash(&mut hasher);
        for entry in fs::read_dir(source.with_file_name(""))? {
            fs::read(entry?.path()).ok().hash(&mut hasher);
        }
        let program =
            cache.join(format!("checker-{:x}{}", hasher.finish(), env::consts::EXE_SUFFIX));
        if !program.exists() {
            fs::create_dir_all(cache)?;
            // Built aside and moved, because tests build it in parallel.
            let scratch = tempfile::tempdir_in(cache)?;
            fs::write(scratch.path().join("main.rs"), main)?;
            let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
            rustc.args(["--edition=2024", "-O", "-Coverflow-checks=on", "main.rs", "-o", "built"]);
            let built = rustc.current_dir(&scratch).output().context("cannot run rustc")?;
            let errors = String::from_utf8_lossy(&built.stderr);
            ensure!(built.status.success(), "{} does not compile:\n{errors}", source.display());
            fs::rename(scratch.path().join("built"), &program)?;
        }
        Ok(Checker::Testlib(program))
    }

    /// The reason for rejecting the output, if any. An error is the checker's own failure.
    pub fn check(&self, input: &[u8], output: &[u8], answer: &[u8]) -> Result<Option<String>> {
        let scratch = tempfile::tempdir()?;
        let save = |name: &str, bytes: &[u8]| {
            let path = scratch.path().join(name);
            fs::write(&path, bytes).map(|()| path)
        };
        let (input, output, answer) =
            (save("input", input)?, save("output", output)?, save("answer", answer)?);
        let (Self::Testlib(program) | Self::Kattis(program)) = self;
        let mut command = Command::new(program);
        let (accept, reject): (i32, &[i32]) = match self {
            Self::Testlib(_) => {
                command.args([input, output, answer]).stdin(Stdio::null());
                (0, &[1, 2])
            }
            Self::Kattis(_) => {
                command
                    .args([input, answer, scratch.path().join("")])
                    .stdin(fs::File::open(output)?);
                (42, &[43])
            }
        };
        let run = process::run(command, LIMITS)?;
        let feedback = text::read(&scratch.path().join("judgemessage.txt")).unwrap_or_default();
        let said = excerpt("the checker says", &[feedback, run.errors, run.output].concat(), 10);
        match run.ending {
            Ending::Exited(status) if status.code() == Some(accept) => Ok(None),
            Ending::Exited(status) if reject.iter().any(|&code| status.code() == Some(code)) => {
                Ok(Some(said))
            }
            Ending::Exited(status) => bail!("{status}\n{said}"),
            _ => bail!("it went past 30 s, 2 GB of memory or 8 MB of messages"),
        }
    }
}
