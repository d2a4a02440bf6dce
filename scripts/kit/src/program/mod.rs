//! A helper program, such as a checker or a generator: a command, or a source file to compile.

mod compile;
mod folder;
mod path_search;

pub use compile::wrapped;
pub(crate) use compile::{Language, compile};

use crate::fingerprint::Fingerprint;
use crate::scratch::Scratch;
use crate::text;
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use path_search::is_installed;
use std::env;
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

/// Where helpers are looked for, and how they are built.
pub struct Workshop<'a> {
    /// Where a helper's path starts.
    pub folder: &'a Path,
    pub cache: &'a Path,
    /// Builds a Rust file with a package's libraries. Without it, the file has only std.
    pub with_libraries: Option<&'a RustBuilder<'a>>,
}

/// It takes a file and any `main`, as [`wrapped`] does.
pub type RustBuilder<'a> = dyn Fn(&Path, Option<&str>) -> Result<Program> + 'a;

impl<'a> Workshop<'a> {
    pub fn new(folder: &'a Path, cache: &'a Path) -> Workshop<'a> {
        Workshop { folder, cache, with_libraries: None }
    }

    /// Builds a Rust file. With a `main`, the file is the module `helper` of that program.
    pub(crate) fn rust(&self, source: &Path, main: Option<&str>) -> Result<Program> {
        let source = path::absolute(source)?;
        match self.with_libraries {
            Some(build) => build(&source, main),
            None => Ok(Program::at(compile(&[source], Language::Rust { main }, self.cache)?)),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Program {
    /// The executable, and what goes before the caller's arguments.
    start: Vec<OsString>,
    /// The user's own arguments.
    flags: Vec<OsString>,
    /// It has words that may be paths from the current folder, as in `java Slow`.
    needs_our_folder: bool,
    /// Where the executable lies, if that lasts only as long as this value.
    _folder: Option<Arc<Scratch>>,
}

impl Program {
    pub fn at(executable: impl Into<OsString>) -> Program {
        Program {
            start: vec![executable.into()],
            flags: Vec::new(),
            needs_our_folder: false,
            _folder: None,
        }
    }

    pub fn within(folder: Scratch, executable: PathBuf) -> Program {
        Program { _folder: Some(Arc::new(folder)), ..Program::at(executable) }
    }

    /// The program that `text` names: a file, a folder of sources, or a command. A `.py` file runs
    /// under Python, and a `.c`, `.cpp` or `.rs` file is compiled.
    pub fn named(text: &str, workshop: &Workshop) -> Result<Program> {
        let Workshop { folder, cache, .. } = *workshop;
        let words = Program::words(text, folder)?;
        let Some((at, file)) = Program::file_among(&words, folder) else {
            ensure!(
                is_installed(&words[0]),
                "there is no program at {}",
                folder.join(text).display()
            );
            let start = words.iter().map_into().collect();
            return Ok(Program { start, needs_our_folder: true, ..Program::at("") });
        };
        let mut file = path::absolute(file)?;
        if file.is_dir() {
            file = folder::entry_point(&file, cache)?;
        }
        text::note_as_read(&file);
        let run_by = |words: &[String]| Program {
            start: words.iter().map_into().chain([file.clone().into()]).collect(),
            ..Program::at(&file)
        };
        let program = match file.extension().and_then(|extension| extension.to_str()) {
            _ if at > 0 => run_by(&words[..at]),
            Some("py") => run_by(&[python()?.into()]),
            Some("c" | "cpp" | "cc" | "cxx") => {
                Program::at(compile(&[file], Language::Cpp, cache)?)
            }
            Some("rs") => workshop.rust(&file, None)?,
            _ => Program::at(file),
        };
        let flags: Vec<OsString> = words[at + 1..].iter().map_into().collect();
        Ok(Program { needs_our_folder: !flags.is_empty(), flags, ..program })
    }

    /// The command `text` with its file's whole path, so that it means the same in any folder.
    pub fn anchored(text: &str, folder: &Path) -> Option<String> {
        let mut words = Program::words(text, folder).ok()?;
        let (at, file) = Program::file_among(&words, folder)?;
        words[at] = path::absolute(file).ok()?.to_str()?.into();
        // Single quotes keep a backslash on every system.
        Some(words.iter().map(|word| format!("'{}'", word.replace('\'', "'\"'\"'"))).join(" "))
    }

    /// As a shell would split it, unless all of it is a path. On Windows a backslash escapes nothing.
    fn words(text: &str, folder: &Path) -> Result<Vec<String>> {
        if !text.is_empty() && folder.join(text).exists() {
            return Ok(vec![text.into()]);
        }
        // No command holds a zero byte, so one can stand in for the backslashes.
        let shielded = if cfg!(windows) { text.replace('\\', "\0") } else { text.into() };
        let words = shlex::split(&shielded).filter(|words| !words.is_empty());
        let words = words.with_context(|| format!("{text:?} is not a command"))?;
        Ok(words.iter().map(|word| word.replace('\0', "\\")).collect())
    }

    /// The first word that names a file, with its place. The very first may also name a folder.
    fn file_among(words: &[String], folder: &Path) -> Option<(usize, PathBuf)> {
        for (at, word) in words.iter().enumerate() {
            let executable = format!("{word}{}", env::consts::EXE_SUFFIX);
            for file in [folder.join(word), folder.join(executable)] {
                if file.is_file() || (at == 0 && file.is_dir() && !is_installed(word)) {
                    return Some((at, file));
                }
            }
        }
        None
    }

    /// Changes with the command, and with the contents of any file that it names.
    pub(crate) fn fingerprint(&self) -> String {
        let mut all = Fingerprint::default();
        for word in self.start.iter().chain(&self.flags) {
            let contents = Fingerprint::of_file(word.as_ref()).unwrap_or_default();
            all = all.and(word.as_encoded_bytes()).and(contents.to_string());
        }
        all.to_string()
    }

    /// The command with these arguments, and then the user's own.
    pub fn command(&self, arguments: impl IntoIterator<Item: Into<OsString>>) -> Command {
        let mut command = Command::new(&self.start[0]);
        command
            .args(&self.start[1..])
            .args(arguments.into_iter().map_into::<OsString>())
            .args(&self.flags);
        if self.needs_our_folder {
            command.current_dir(".");
        }
        command
    }
}

fn python() -> Result<&'static str> {
    let names = if cfg!(windows) { ["py", "python"] } else { ["python3", "python"] };
    let found = names.into_iter().find(|name| is_installed(name));
    found.with_context(|| format!("a .py file needs {} on the PATH", names.join(" or ")))
}
