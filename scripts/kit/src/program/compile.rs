//! Compiling a helper, and knowing by its sources' contents when that need not be done again.

use super::path_search::is_installed;
use crate::cache::Cache;
use crate::dep_info;
use crate::fingerprint::Fingerprint;
use crate::process::write_stack_size;
use crate::version::{FIRST_WITH_2024, Version};
use anyhow::{Context, Result, ensure};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// On Windows a program has only the stack that its file asks for.
const HELPER_STACK_MB: u64 = 1024;

const BUILT: &str = "built.exe";

#[derive(Clone, Copy, Debug)]
pub(crate) enum Language<'a> {
    /// C too.
    Cpp,
    /// With a `main`, the source is the module `helper` of that program.
    Rust { main: Option<&'a str> },
}

/// Compiles `sources` into `cache`, unless no file that the compiler read has changed since.
pub(crate) fn compile(sources: &[PathBuf], language: Language, cache: &Path) -> Result<PathBuf> {
    let compiler = compiler_name(language);
    let name = Fingerprint::of(format!("{language:?} {compiler:?} {sources:?}"));
    let cache = Cache::at(&cache.join("helpers").join(name.short()))?;
    let folder = cache.find_or_compile(&name, |draft| {
        let mut files = match language {
            Language::Cpp => compile_cpp(&compiler, sources, draft)?,
            Language::Rust { main } => compile_rust(&compiler, &sources[0], main, draft)?,
        };
        files.extend_from_slice(sources);
        if cfg!(windows) {
            write_stack_size(&draft.join(BUILT), HELPER_STACK_MB)?;
        }
        Ok(files)
    })?;
    Ok(folder.join(BUILT))
}

fn compiler_name(language: Language) -> OsString {
    match language {
        Language::Cpp => env::var_os("CXX").unwrap_or_else(|| {
            let usual = ["c++", "g++", "clang++", "cl"];
            usual.into_iter().find(|name| is_installed(name)).unwrap_or(usual[0]).into()
        }),
        Language::Rust { .. } => env::var_os("RUSTC").unwrap_or("rustc".into()),
    }
}

/// Gives the files that were read.
fn compile_cpp(compiler: &OsString, sources: &[PathBuf], draft: &Path) -> Result<Vec<PathBuf>> {
    let is_microsofts =
        Path::new(compiler).file_stem().is_some_and(|name| name.eq_ignore_ascii_case("cl"));
    let (mut files, mut link) = (Vec::new(), Command::new(compiler));
    for (number, source) in sources.iter().enumerate() {
        let (mut command, object) = (Command::new(compiler), format!("{number}.obj"));
        if is_microsofts {
            command.args(["/nologo", "/c", "/O2", "/EHsc", "/std:c++20", &format!("/Fo{object}")]);
            run(command.args(["/sourceDependencies", "built.json"]).arg(source), source, draft)?;
            let read: serde_json::Value =
                serde_json::from_slice(&fs::read(draft.join("built.json"))?)?;
            files.extend(serde_json::from_value::<Vec<PathBuf>>(read["Data"]["Includes"].clone())?);
        } else {
            let is_c = source.extension() == Some("c".as_ref());
            command.arg(if is_c { "-xc" } else { "-std=c++20" });
            command.args(["-c", "-O2", "-MMD", "-MF", "built.d", "-o", &object]);
            run(command.arg(source), source, draft)?;
            files.extend(dep_info::files(&draft.join("built.d"))?);
        }
        link.arg(object);
    }
    if is_microsofts {
        link.args(["/nologo", &format!("/Fe{BUILT}")]);
    } else {
        link.args(["-o", BUILT]);
    }
    run(&mut link, &sources[0], draft)?;
    Ok(files)
}

/// The program `main`, in which `source` is the module `helper`.
pub fn wrapped(source: &Path, main: &str) -> String {
    format!("#[path = {:?}] mod helper;\n{main}", source.to_string_lossy())
}

/// Gives the files that were read.
fn compile_rust(
    rustc: &OsString,
    source: &Path,
    main: Option<&str>,
    draft: &Path,
) -> Result<Vec<PathBuf>> {
    let mut root = source;
    if let Some(main) = main {
        root = "main.rs".as_ref();
        fs::write(draft.join(root), wrapped(source, main))?;
    }
    let version = Version::of(Command::new(rustc).current_dir(draft));
    let edition = if version < Some(FIRST_WITH_2024) { "2021" } else { "2024" };
    let mut command = Command::new(rustc);
    command.args(["--edition", edition, "--crate-name=helper", "-O", "-Coverflow-checks=on"]);
    command.args(["-Awarnings", "--emit=link,dep-info=built.d", "-o", BUILT]);
    run(command.arg(root), source, draft)?;
    let mut files = dep_info::files(&draft.join("built.d"))?;
    files.retain(|file| file != root);
    Ok(files)
}

fn run(compiler: &mut Command, source: &Path, draft: &Path) -> Result<()> {
    let ran = compiler.current_dir(draft).output();
    let ran = ran.with_context(|| format!("cannot run {}", compiler.get_program().display()))?;
    let said = String::from_utf8_lossy(&[ran.stdout, ran.stderr].concat()).into_owned();
    ensure!(ran.status.success(), "{} does not compile:\n{said}", source.display());
    Ok(())
}
