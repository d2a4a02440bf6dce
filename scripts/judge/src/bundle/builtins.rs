//! Macros whose value depends on Cargo or on the files around them, replaced by that value.

use super::code::{Code, Edits, Files};
use super::crates::Crate;
use super::tokens::Tokens;
use anyhow::{Context, Result, bail, ensure};
use proc_macro2::Literal;
use std::fs;
use std::path::{Path, PathBuf};

/// No judge takes a file near this size.
pub const LARGEST_FILE: u64 = 8 << 20;

/// These name the place where the outermost macro is called, which is unknown in `macro_rules!`.
pub const POSITIONAL: [&str; 4] = ["line", "column", "file", "module_path"];

pub struct Builtins<'a> {
    pub code: &'a Code,
    pub tokens: &'a Tokens,
    pub files: &'a Files,
    pub krate: &'a Crate,
    pub file: &'a Path,
    /// The workspace's folder, from which Cargo gives rustc its paths.
    pub root: &'a Path,
}

impl Builtins<'_> {
    /// What cannot be replaced becomes a `compile_error!`, which matters only if it is kept.
    pub fn replace(&self, edits: &mut Edits) {
        let tokens = self.tokens;
        for (at, name) in tokens.idents() {
            let qualified = tokens.near(at, -1) == "::";
            let is_shadowed = || (0..at).any(|at| tokens.starts(at, &["macro_rules", "!", name]));
            let Some(close) = tokens.macro_call(at) else { continue };
            if qualified && !["std", "core"].contains(&tokens.near(at, -2)) {
                continue;
            }
            let value = self.value(at, name).unwrap_or_else(|error| {
                Some(format!("compile_error!({:?})", format!("{error:#}")))
            });
            if let Some(value) = value.filter(|_| qualified || !is_shadowed()) {
                let first =
                    if qualified { at - 2 - usize::from(tokens.near(at, -3) == "::") } else { at };
                edits.replace(tokens.span(first, close), &value);
            }
        }
    }

    fn value(&self, at: usize, name: &str) -> Result<Option<String>> {
        let position = || {
            self.code
                .origin(self.tokens.0[at].range.start)
                .map(|origin| self.files.position(origin))
        };
        Ok(match name {
            _ if POSITIONAL.contains(&name) && self.tokens.in_macro_rules(at) => None,
            "line" => position().map(|(line, _)| format!("{line}u32")),
            "column" => position().map(|(_, column)| format!("{column}u32")),
            "file" => {
                let path =
                    self.file.strip_prefix(self.root).context("`file!` would give a local path")?;
                Some(format!("{:?}", path.to_string_lossy()))
            }
            "include_str" => Some(format!("{:?}", String::from_utf8(self.included(at)?)?)),
            "include_bytes" => Some(Literal::byte_string(&self.included(at)?).to_string()),
            "env" => Some(format!("{:?}", self.variable(at)?)),
            // Any other is for the judge to set or not, as ONLINE_JUDGE is.
            "option_env" if self.text(at + 3)?.starts_with("CARGO") => {
                Some(format!("Some({:?})", self.variable(at)?))
            }
            _ => None,
        })
    }

    /// The file that `include!`, `include_str!` or `include_bytes!` at `at` names.
    pub fn path(&self, at: usize) -> Result<PathBuf> {
        Ok(self.file.with_file_name("").join(self.text(at + 3)?))
    }

    fn included(&self, at: usize) -> Result<Vec<u8>> {
        let (path, written) = (self.path(at)?, self.text(at + 3)?);
        let size = fs::metadata(&path).ok().filter(fs::Metadata::is_file).map(|file| file.len());
        ensure!(
            size.with_context(|| format!("there is no file {written}"))? <= LARGEST_FILE,
            "{written} is over 8 MiB"
        );
        Ok(fs::read(path)?)
    }

    fn variable(&self, at: usize) -> Result<&String> {
        let name = self.text(at + 3)?;
        self.krate
            .environment
            .get(name.as_str())
            .with_context(|| format!("the judge will not have the variable {name}"))
    }

    /// The value of a string literal, or of `concat!` and `env!` over them.
    fn text(&self, at: usize) -> Result<String> {
        let tokens = self.tokens;
        match (tokens.string(at), tokens.near(at, 0)) {
            (Some(text), _) => Ok(text),
            (_, "concat") => {
                tokens.arguments(at + 2).iter().map(|part| self.text(part.start)).collect()
            }
            (_, "env") if self.text(at + 3)? == "CARGO_MANIFEST_DIR" => {
                Ok(self.krate.folder.to_string_lossy().into())
            }
            (_, "env") => self.variable(at).cloned(),
            _ => bail!("the bundler needs a string literal here"),
        }
    }
}
