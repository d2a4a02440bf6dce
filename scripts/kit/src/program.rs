//! A helper program, such as a checker or a generator: a command, or a source file to compile.

use crate::fingerprint::Fingerprint;
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use std::ffi::OsString;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::{env, fs};

#[derive(Clone, Debug)]
pub struct Program {
    /// The executable, and what goes before the caller's arguments.
    start: Vec<OsString>,
    /// The user's own arguments.
    pub(crate) flags: Vec<OsString>,
}

impl Program {
    pub fn at(executable: impl Into<OsString>) -> Program {
        Program { start: vec![executable.into()], flags: Vec::new() }
    }

    /// The program that `text` names: a file in `folder`, or words as a shell would split them.
    /// A `.py` file runs under Python, and a `.cpp` or `.rs` file is compiled into `cache`.
    pub fn named(text: &str, folder: &Path, cache: &Path) -> Result<Program> {
        let is_file = |word: &str| folder.join(word).is_file();
        let words = if is_file(text) { Some(vec![text.into()]) } else { shlex::split(text) };
        let words = words.filter(|words| !words.is_empty());
        let words = words.with_context(|| format!("{text:?} is not a command"))?;
        let Some(at) = words.iter().position(|word| is_file(word)) else {
            let is_installed = env::split_paths(&env::var_os("PATH").unwrap_or_default())
                .any(|dir| dir.join(format!("{}{}", words[0], env::consts::EXE_SUFFIX)).is_file());
            ensure!(is_installed, "there is no program at {}", folder.join(text).display());
            return Ok(Program { start: words.iter().map_into().collect(), flags: Vec::new() });
        };
        let file = path::absolute(folder.join(&words[at]))?;
        let start = match file.extension().and_then(|extension| extension.to_str()) {
            _ if at > 0 => words[..at].iter().map_into().chain([file.into()]).collect(),
            Some("py") => {
                vec![if cfg!(windows) { "python" } else { "python3" }.into(), file.into()]
            }
            Some("cpp" | "cc" | "cxx") => vec![compile(&file, Language::Cpp, cache)?.into()],
            Some("rs") => vec![compile(&file, Language::Rust, cache)?.into()],
            _ => vec![file.into()],
        };
        Ok(Program { start, flags: words[at + 1..].iter().map_into().collect() })
    }

    /// Compiles `main`, a program in which the std-only file `source` is the module `helper`.
    pub(crate) fn around(source: &Path, main: &str, cache: &Path) -> Result<Program> {
        Ok(Program::at(compile(&path::absolute(source)?, Language::RustModule { main }, cache)?))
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
        command
    }
}

#[derive(Clone, Copy, Hash)]
pub(crate) enum Language<'a> {
    Cpp,
    Rust,
    RustModule { main: &'a str },
}

/// Compiles `source` into `cache`, unless no file that the compiler read has changed since.
pub(crate) fn compile(source: &Path, language: Language, cache: &Path) -> Result<PathBuf> {
    let cache = path::absolute(cache.join("helpers"))?;
    let list = cache.join(format!("{:x}.files", hash((source, language))));
    let program_for = |files: &str| {
        let contents = files.lines().map(|file| fs::read(file).ok()).collect_vec();
        cache.join(format!("{:x}{}", hash((&list, contents)), env::consts::EXE_SUFFIX))
    };
    if let Some(program) = fs::read_to_string(&list).ok().map(|files| program_for(&files))
        && program.exists()
    {
        return Ok(program);
    }
    fs::create_dir_all(&cache)?;
    // Built aside and moved, because tests build side by side.
    let scratch = tempfile::tempdir_in(&cache)?;
    let mut compiler = compiler(source, language, scratch.path())?;
    let built = compiler.args(["-o", "built.exe"]).current_dir(&scratch).output();
    let built =
        built.with_context(|| format!("cannot run {}", compiler.get_program().display()))?;
    let errors = String::from_utf8_lossy(&built.stderr);
    ensure!(built.status.success(), "{} does not compile:\n{errors}", source.display());

    // Both compilers write a makefile with an empty rule for each file that they read.
    let makefile = fs::read_to_string(scratch.path().join("built.d"))?;
    let read =
        makefile.lines().filter_map(|line| Some(line.strip_suffix(':')?.replace("\\ ", " ")));
    let files =
        read.filter(|file| file != "main.rs").chain([source.display().to_string()]).join("\n");
    let program = program_for(&files);
    fs::rename(scratch.path().join("built.exe"), &program)?;
    fs::write(scratch.path().join("files"), files)?;
    fs::rename(scratch.path().join("files"), &list)?;
    Ok(program)
}

fn compiler(source: &Path, language: Language, scratch: &Path) -> Result<Command> {
    let variable = |name, usual: &str| Command::new(env::var_os(name).unwrap_or(usual.into()));
    let root = match language {
        Language::Cpp => {
            let mut compiler = variable("CXX", "c++");
            compiler.args(["-O2", "-std=c++20", "-MMD", "-MP", "-MF", "built.d"]).arg(source);
            return Ok(compiler);
        }
        Language::Rust => source.to_owned(),
        Language::RustModule { main } => {
            let module = format!("#[path = {:?}] mod helper;", source.to_string_lossy());
            fs::write(scratch.join("main.rs"), format!("{module}\n{main}"))?;
            "main.rs".into()
        }
    };
    let mut rustc = variable("RUSTC", "rustc");
    rustc.args([
        "--edition=2024",
        "--crate-name=helper",
        "-O",
        "-Coverflow-checks=on",
        "-Awarnings",
    ]);
    rustc.arg("--emit=link,dep-info=built.d").arg(root);
    Ok(rustc)
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
