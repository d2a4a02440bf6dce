//! Macros whose value depends on Cargo or on the files around them, replaced by that value.

use crate::crates::Crate;
use crate::syntax::code::{Code, Edits, Files};
use crate::syntax::tokens::{At, Tokens};
use anyhow::{Context, Result, bail, ensure};
use std::fs;
use std::path::{Path, PathBuf};

/// No judge takes a file near this size.
pub const LARGEST_FILE: u64 = 8 << 20;

/// These name the place where the outermost macro is called, which is unknown in `macro_rules!`.
pub const LOCATION_MACROS: [&str; 4] = ["line", "column", "file", "module_path"];

/// The others that are replaced.
pub const BUILD_MACROS: [&str; 4] = ["include_str", "include_bytes", "env", "option_env"];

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
    pub fn replace(&self, is_wanted: &dyn Fn(At) -> bool, edits: &mut Edits) {
        let tokens = self.tokens;
        // The path in an `include!` is read when its file is.
        let is_included = |at| tokens.enclosing(at).any(|open| tokens.before(open, 2) == "include");
        for (at, name) in tokens
            .words()
            .filter(|&(at, _)| tokens.is_macro_call(at) && !is_included(at) && is_wanted(at))
        {
            let qualified = tokens.before(at, 1) == "::";
            if qualified && !["std", "core"].contains(&tokens.before(at, 2)) {
                continue;
            }
            let value = self.value(at, name).unwrap_or_else(|error| {
                Some(format!("compile_error!({:?})", format!("{error:#}")))
            });
            if let Some(value) =
                value.filter(|_| qualified || !self.krate.hidden_builtins.contains(name))
            {
                let first =
                    if qualified { at - 2 - usize::from(tokens.before(at, 3) == "::") } else { at };
                edits.replace(tokens.span(first..tokens.skip(at + 2)), &value);
            }
        }
    }

    fn value(&self, at: At, name: &str) -> Result<Option<String>> {
        let position = || {
            self.code.origin(self.tokens.bytes(at).start).map(|origin| self.files.position(origin))
        };
        Ok(match name {
            _ if LOCATION_MACROS.contains(&name) && self.tokens.in_macro_rules(at) => None,
            "line" => position().map(|(line, _)| format!("{line}u32")),
            "column" => position().map(|(_, column)| format!("{column}u32")),
            "file" => {
                let path =
                    self.file.strip_prefix(self.root).context("`file!` would give a local path")?;
                Some(format!("{:?}", path.to_string_lossy()))
            }
            "include_str" => Some(format!("{:?}", String::from_utf8(self.included(at)?)?)),
            "include_bytes" => Some(format!("b\"{}\"", self.included(at)?.escape_ascii())),
            "env" => Some(format!("{:?}", self.portable_variable(at)?)),
            // Any other is for the judge to set or not, as ONLINE_JUDGE is.
            "option_env"
                if self.text(at + 3).is_ok_and(|name| {
                    name.starts_with("CARGO") || self.krate.environment.contains_key(&name)
                }) =>
            {
                Some(format!("Some({:?})", self.portable_variable(at)?))
            }
            _ => None,
        })
    }

    /// The file that `include!`, `include_str!` or `include_bytes!` at `at` names.
    pub fn path(&self, at: At) -> Result<PathBuf> {
        Ok(self.file.with_file_name("").join(self.text(at + 3)?))
    }

    fn included(&self, at: At) -> Result<Vec<u8>> {
        let (path, written) = (self.path(at)?, self.text(at + 3)?);
        let size = fs::metadata(&path).ok().filter(fs::Metadata::is_file).map(|file| file.len());
        ensure!(
            size.with_context(|| format!("there is no file {written}"))? <= LARGEST_FILE,
            "{written} is over 8 MiB"
        );
        judge_kit::text::note_as_read(&path);
        Ok(fs::read(path)?)
    }

    fn variable(&self, at: At) -> Result<&String> {
        let name = self.text(at + 3)?;
        self.krate
            .environment
            .get(name.as_str())
            .with_context(|| format!("the judge will not have the variable {name}"))
    }

    fn portable_variable(&self, at: At) -> Result<&String> {
        let name = self.text(at + 3)?;
        ensure!(
            !["CARGO_MANIFEST_DIR", "OUT_DIR"].contains(&&*name),
            "the judge will not have the variable {name}"
        );
        self.variable(at)
    }

    /// The value of a string literal, or of `concat!` and `env!` over them.
    fn text(&self, at: At) -> Result<String> {
        let tokens = self.tokens;
        match (tokens.string(at), tokens.text(at)) {
            (Some(text), _) => Ok(text),
            (_, "concat") => {
                tokens.arguments(at + 2).iter().map(|part| self.text(part.start)).collect()
            }
            (_, "env") => self.variable(at).cloned(),
            _ => bail!("the bundler needs a string literal here"),
        }
    }
}
