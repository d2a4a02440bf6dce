//! Throwaway Cargo projects for the real `judge` binary to work on.

use crate::rustc_wrapper;
use judge_kit::program::{Program, Workshop};
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{LazyLock, Mutex};
use std::time::{Duration, SystemTime};
use tempfile::TempDir;

pub const ECHO: &str = include_str!("programs/echo.rs").trim_ascii_end();

pub const SUM_OF_VALUES: &str = "values.iter().sum::<i64>()";
pub const SORTED_VALUES: &str = "values.iter().sorted().join(\" \")";

/// Cargo's folder for what tests make. It lasts from one run to the next.
const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

static RUSTC_WRAPPER: LazyLock<PathBuf> = LazyLock::new(|| built("rustc_wrapper.rs"));

/// The names of the projects so far. Two tests that had the same would spoil each other's files.
static NAMES: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());

pub struct Project {
    pub root: PathBuf,
    /// It stands for the user's cache folder.
    pub cache: PathBuf,
}

pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    #[track_caller]
    pub fn without(self, part: &str) -> Ran {
        assert!(
            !self.stdout.contains(part) && !self.stderr.contains(part),
            "{}{}",
            self.stdout,
            self.stderr
        );
        self
    }

    /// Asserts the exit status, and that each of `parts` was printed, with either kind of slash.
    #[track_caller]
    pub fn expect(self, status: i32, parts: &[&str]) -> Ran {
        let printed = format!("{}{}", self.stdout, self.stderr);
        assert_eq!(self.status, status, "{printed}");
        for part in parts {
            assert!(
                printed.contains(part) || printed.replace('\\', "/").contains(part),
                "no {part:?} in:\n{printed}"
            );
        }
        self
    }
}

impl Project {
    /// `files` has a line `--- PATH` before each file. What stands before the first is added to
    /// Cargo.toml, under `[dependencies]`. A folder with a `src/lib.rs` gets a manifest unless it has one.
    pub fn new(name: &str, files: &str) -> Project {
        let is_new = NAMES.lock().unwrap().insert(name.into());
        assert!(is_new, "another test has a project called {name}");
        let root = Path::new(SCRATCH).join("a project").join(name);
        let project = Project { cache: root.join("target/cache"), root };
        // What was built stays, to make the next run quicker.
        for entry in
            fs::read_dir(&project.root).into_iter().flatten().map(|entry| entry.unwrap().path())
        {
            if !entry.ends_with("target") {
                fs::remove_dir_all(&entry).or_else(|_| fs::remove_file(&entry)).unwrap();
            }
        }
        let _ = fs::remove_dir_all(project.root.join("target/submit"));
        let manifest =
            |name| format!("[package]\nname = '{name}'\nversion = '1.2.3'\nedition = '2024'\n");
        let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        let files = format!("\n{files}\n").replace("{root}", &workspace.to_string_lossy());
        let mut files = files.split("\n--- ");
        project.write(
            "Cargo.toml",
            format!("[workspace]\n{}[dependencies]{}", manifest("demo"), files.next().unwrap()),
        );
        project.write("Cargo.lock", fs::read(workspace.join("Cargo.lock")).unwrap());
        for file in files {
            let (path, text) = file.split_once('\n').unwrap_or((file, ""));
            project.write(path, format!("{}\n", text.trim_end()));
            if let Some(library) = path
                .strip_suffix("/src/lib.rs")
                .filter(|library| !project.has(&format!("{library}/Cargo.toml")))
            {
                project.write(&format!("{library}/Cargo.toml"), manifest(library));
            }
        }
        project
    }

    /// Only `files`, as in [`Project::new`], in a folder that has no Cargo.toml above it.
    pub fn outside(folder: &TempDir, files: &str) -> Project {
        let project =
            Project { root: folder.path().join("my code"), cache: folder.path().join("cache") };
        for file in format!("\n{files}").split("\n--- ").skip(1) {
            let (path, text) = file.split_once('\n').unwrap_or((file, ""));
            project.write(path, format!("{}\n", text.trim_end()));
        }
        project
    }

    /// The same project, for commands that are run in one of its folders.
    pub fn within(&self, folder: &str) -> Project {
        Project { root: self.root.join(folder), cache: self.cache.clone() }
    }

    pub fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.root.join(path).with_file_name("")).unwrap();
        fs::write(self.root.join(path), bytes).unwrap();
    }

    pub fn sample(&self, name: &str, input: &str, answer: &str) {
        self.write(&format!("samples/{name}.in"), input);
        self.write(&format!("samples/{name}.out"), answer);
    }

    /// Fills in a new solution as its comment says: the example reads `values`, and it prints
    /// `answer`, such as [`SUM_OF_VALUES`].
    pub fn fill_in(&self, path: &str, answer: &str) {
        let mut source = String::new();
        for line in self.read(path).lines() {
            if line.contains("todo!") {
                source += &format!("    println!(\"{{}}\", {answer});\n");
            } else if !line.contains("first_word") {
                source += &format!("{}\n", line.replace("//     ", ""));
            }
        }
        self.write(path, source);
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.root.join(path)).unwrap()
    }

    pub fn has(&self, path: &str) -> bool {
        self.root.join(path).exists()
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_judge"));
        command
            .args(arguments)
            .current_dir(&self.root)
            .env("CARGO_TARGET_DIR", self.root.join("target"));
        command.env("XDG_CACHE_HOME", &self.cache);
        share_published_crates(&mut command);
        command.env_remove("JUDGE_RUSTC").env_remove("CLICOLOR_FORCE");
        command
    }

    pub fn judge(&self, arguments: &[&str]) -> Ran {
        Ran::of(&mut self.command(arguments))
    }

    pub fn judge_reading(&self, arguments: &[&str], input: &str) -> Ran {
        let input = judge_kit::referee::file_of(input.as_bytes()).unwrap();
        Ran::of(self.command(arguments).stdin(input))
    }

    pub fn cargo(&self, arguments: &[&str]) -> Ran {
        let mut cargo = Command::new("cargo");
        share_published_crates(&mut cargo);
        Ran::of(cargo.args(arguments).current_dir(&self.root).env_remove("CARGO_TARGET_DIR"))
    }

    /// Replaces a file as `mv` from a backup does, so that it seems older than any build.
    pub fn restore(&self, path: &str, text: &str) {
        self.write(path, text);
        let last_year = SystemTime::now() - Duration::from_secs(365 * 86_400);
        let file = fs::File::options().write(true).open(self.root.join(path));
        file.unwrap().set_modified(last_year).unwrap();
    }
}

/// The program of a std-only file in this folder. It is built again only when the file has changed.
pub fn built(source: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cli");
    let program = Program::named(source, &Workshop::new(&folder, SCRATCH.as_ref())).unwrap();
    program.command([""; 0]).get_program().into()
}

fn share_published_crates(command: &mut Command) {
    command.env("RUSTC_WRAPPER", &*RUSTC_WRAPPER);
    command.env(rustc_wrapper::STORE, Path::new(SCRATCH).join("crates"));
}

impl Ran {
    pub fn of(command: &mut Command) -> Ran {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran {
            status: output.status.code().unwrap(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}

/// Waits for something that another process does, and fails if it never happens.
#[track_caller]
pub fn eventually(mut has_happened: impl FnMut() -> bool) {
    let mut tries =
        std::iter::repeat_with(|| std::thread::sleep(Duration::from_millis(20))).take(6000);
    assert!(tries.any(|()| has_happened()), "it did not happen in two minutes");
}

/// A program that prints `expression`.
pub fn printing(expression: &str) -> String {
    format!("fn main() {{ print!(\"{{}}\", {expression}) }}")
}

/// A bundle without its closing line.
#[track_caller]
pub fn unsealed(bundle: &str) -> &str {
    bundle.rsplit_once("// judge bundle ").expect("a closing line").0
}
