//! Compiling a helper, and knowing by its sources' contents when that need not be done again.

use super::path_search::is_installed;
use crate::fingerprint::Fingerprint;
use crate::process::write_stack_size;
use crate::scratch::Scratch;
use crate::text;
use anyhow::{Context, Result, ensure};
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;
use std::{env, fs};

/// On Windows a program has only the stack that its file asks for.
const HELPER_STACK_MB: u64 = 1024;
const BUILT: &str = "built.exe";
/// The first Rust that has edition 2024.
const FIRST_WITH_2024: u32 = 85;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Language<'a> {
    Cpp,
    Rust,
    RustModule { main: &'a str },
}

/// Compiles `sources` into `cache`, unless no file that the compiler read has changed since.
pub(crate) fn compile(sources: &[PathBuf], language: Language, cache: &Path) -> Result<PathBuf> {
    let cache = path::absolute(cache.join("helpers"))?;
    let compiler = compiler_name(language);
    let mut key = Fingerprint::of(format!("{language:?}")).and(compiler.as_encoded_bytes());
    for source in sources {
        key = key.and(source.as_os_str().as_encoded_bytes());
    }
    let list = cache.join(format!("{key}.files"));
    if let Ok(saved) = fs::read(&list)
        && let Ok(files) = serde_json::from_slice::<Vec<PathBuf>>(&saved)
        && let Some(program) = program_for(&files, &list)
        && program.exists()
    {
        return Ok(program);
    }

    // Built aside and moved, because tests build side by side.
    let scratch = Scratch::within(&cache)?;
    let started = SystemTime::now();
    let mut files = sources.to_vec();
    match language {
        Language::Cpp => files.extend(compile_cpp(&compiler, sources, &scratch)?),
        _ => files.extend(compile_rust(&compiler, &sources[0], language, &scratch)?),
    }
    let was_saved_meanwhile = |file: &PathBuf| {
        let saved = file.metadata().and_then(|file| file.modified());
        saved.is_ok_and(|saved| started < saved && saved <= SystemTime::now())
    };
    let program = match program_for(&files, &list) {
        Some(program) if !files.iter().any(was_saved_meanwhile) => program,
        // What it was made from is not known, so it gets a name that is never looked for.
        _ => cache.join(format!("{key}-once{}", env::consts::EXE_SUFFIX)),
    };
    if cfg!(windows) {
        write_stack_size(&scratch.join(BUILT), HELPER_STACK_MB)?;
    }
    fs::rename(scratch.join(BUILT), &program)?;
    fs::write(scratch.join("files"), serde_json::to_string(&files)?)?;
    fs::rename(scratch.join("files"), &list)?;
    Ok(program)
}

/// Where the program that these files make is kept. `None` if one of them cannot be read.
fn program_for(files: &[PathBuf], list: &Path) -> Option<PathBuf> {
    let mut all = Fingerprint::of_path(list);
    for file in files {
        text::note_as_read(file);
        all = all.and(Fingerprint::of_file(file).ok()?.to_string());
    }
    Some(list.with_file_name(format!("{all}{}", env::consts::EXE_SUFFIX)))
}

fn compiler_name(language: Language) -> OsString {
    match language {
        Language::Cpp => env::var_os("CXX").unwrap_or_else(|| {
            let usual = ["c++", "g++", "clang++", "cl"];
            usual.into_iter().find(|name| is_installed(name)).unwrap_or(usual[0]).into()
        }),
        _ => env::var_os("RUSTC").unwrap_or("rustc".into()),
    }
}

/// Gives the files that were read.
fn compile_cpp(
    compiler: &OsString,
    sources: &[PathBuf],
    scratch: &Scratch,
) -> Result<Vec<PathBuf>> {
    let is_microsofts =
        Path::new(compiler).file_stem().is_some_and(|name| name.eq_ignore_ascii_case("cl"));
    let (mut files, mut link) = (Vec::new(), Command::new(compiler));
    for (number, source) in sources.iter().enumerate() {
        let (mut command, object) = (Command::new(compiler), format!("{number}.obj"));
        if is_microsofts {
            command.args(["/nologo", "/c", "/O2", "/EHsc", "/std:c++20", &format!("/Fo{object}")]);
            run(command.args(["/sourceDependencies", "read.json"]).arg(source), source, scratch)?;
            let read: serde_json::Value =
                serde_json::from_slice(&text::read(&scratch.join("read.json"))?)?;
            files.extend(serde_json::from_value::<Vec<PathBuf>>(read["Data"]["Includes"].clone())?);
        } else {
            command.args([
                "-c",
                "-O2",
                "-std=c++20",
                "-MMD",
                "-MP",
                "-MF",
                "built.d",
                "-o",
                &object,
            ]);
            run(command.arg(source), source, scratch)?;
            let unescaped =
                |file: &str| file.replace("\\ ", " ").replace("\\#", "#").replace("$$", "$");
            files.extend(empty_rules(scratch)?.iter().map(|file| unescaped(file).into()));
        }
        link.arg(object);
    }
    if is_microsofts {
        link.args(["/nologo", &format!("/Fe{BUILT}")]);
    } else {
        link.args(["-o", BUILT]);
    }
    run(&mut link, &sources[0], scratch)?;
    Ok(files)
}

/// Gives the files that were read.
fn compile_rust(
    rustc: &OsString,
    source: &Path,
    language: Language,
    scratch: &Scratch,
) -> Result<Vec<PathBuf>> {
    let mut root = source.to_owned();
    if let Language::RustModule { main } = language {
        root = "main.rs".into();
        let module = format!("#[path = {:?}] mod helper;", source.to_string_lossy());
        fs::write(scratch.join(&root), format!("{module}\n{main}"))?;
    }
    let version = run(Command::new(rustc).arg("--version"), source, scratch)?;
    let minor = version.split('.').nth(1).and_then(|minor| minor.parse().ok());
    let edition =
        if minor.is_some_and(|minor: u32| minor < FIRST_WITH_2024) { "2021" } else { "2024" };
    let mut command = Command::new(rustc);
    command.args([
        "--edition",
        edition,
        "--crate-name=helper",
        "-O",
        "-Coverflow-checks=on",
        "-Awarnings",
    ]);
    run(command.args(["--emit=link,dep-info=built.d", "-o", BUILT]).arg(root), source, scratch)?;
    let files = empty_rules(scratch)?.into_iter().filter(|file| file != "main.rs");
    Ok(files.map(|file| file.replace("\\ ", " ").into()).collect())
}

/// The compilers write a makefile with an empty rule for each file that they read.
fn empty_rules(scratch: &Scratch) -> Result<Vec<String>> {
    let makefile = fs::read_to_string(scratch.join("built.d"))?;
    Ok(makefile.lines().filter_map(|line| line.strip_suffix(':')).map(String::from).collect())
}

fn run(compiler: &mut Command, source: &Path, scratch: &Scratch) -> Result<String> {
    let ran = compiler.current_dir(scratch.path()).output();
    let ran = ran.with_context(|| format!("cannot run {}", compiler.get_program().display()))?;
    let said = String::from_utf8_lossy(&[ran.stdout, ran.stderr].concat()).into_owned();
    ensure!(ran.status.success(), "{} does not compile:\n{said}", source.display());
    Ok(said)
}
