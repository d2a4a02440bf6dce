//! One crate's files to one text.

use super::builtins::{Builtins, LARGEST_FILE};
use super::cfg;
use super::code::{Code, Edits, Files};
use super::crates::Crate;
use super::syntax::{name, range};
use super::tokens::{Kind, Tokens};
use anyhow::{Context, Result, bail, ensure};
use judge_kit::text;
use std::ops::Range;
use std::path::{Path, PathBuf};
use syn::visit::{self, Visit};

/// The crate at place `index`, with its modules inline. A library loses its tests and docs.
pub fn expand(crates: &[Crate], index: usize, root: &Path, files: &mut Files) -> Result<Code> {
    let krate = &crates[index];
    let mut expander = Expander { krate, index, root, files, open: Vec::new() };
    expander.file(&krate.root, krate.root.with_file_name(""))
}

struct Expander<'a> {
    krate: &'a Crate,
    index: usize,
    root: &'a Path,
    files: &'a mut Files,
    /// The files being expanded, to notice a cycle.
    open: Vec<PathBuf>,
}

impl Expander<'_> {
    /// `children` is the folder in which this file's `mod x;` are found.
    fn file(&mut self, path: &Path, children: PathBuf) -> Result<Code> {
        let canonical =
            path.canonicalize().with_context(|| format!("cannot read {}", path.display()))?;
        ensure!(!self.open.contains(&canonical), "{} includes itself", path.display());
        ensure!(path.metadata()?.len() <= LARGEST_FILE, "{} is over 8 MiB", path.display());
        let mut source = text::read_string(path)?;
        if source.strip_prefix("#!").is_some_and(|rest| !rest.trim_start().starts_with('[')) {
            source.insert_str(0, "// ");
        }
        let code = self.files.add(path, self.index, source);
        let (tokens, mut edits) = (Tokens::of(&code.text), Edits::default());
        cfg::settle_features(&tokens, &self.krate.features, &mut edits);
        self.builtins(&code, &tokens, path).replace(&mut edits);
        let code = code.edit(edits);

        let (tree, tokens, mut edits) =
            (self.files.parse(&code)?, Tokens::of(&code.text), Edits::default());
        let off = cfg::switched_off(&tree, &tokens);
        if tree
            .attrs
            .iter()
            .any(|attribute| cfg::switches_off(&tokens, tokens.within(&range(attribute)).start))
        {
            return Ok(Code::default());
        }
        if self.index > 0 {
            off.iter().for_each(|bytes| edits.delete(&code.text, bytes.clone()));
            strip_attributes(&code.text, &tokens, &mut edits);
        }
        self.open.push(canonical);
        let folders = Folders { children, paths: path.with_file_name("") };
        let mut inliner = Inliner {
            expander: self,
            code: &code,
            tokens: &tokens,
            path,
            off,
            folders,
            edits,
            error: None,
        };
        inliner.visit_file(&tree);
        let Inliner { edits, error, .. } = inliner;
        self.open.pop();
        error.map_or(Ok(code.edit(edits)), Err)
    }

    fn builtins<'a>(&'a self, code: &'a Code, tokens: &'a Tokens, file: &'a Path) -> Builtins<'a> {
        Builtins { code, tokens, files: self.files, krate: self.krate, file, root: self.root }
    }
}

/// Removes docs, and the attributes that speak to tools or only make sense in a crate of its own.
fn strip_attributes(text: &str, tokens: &Tokens, edits: &mut Edits) {
    for (at, token) in tokens.0.iter().enumerate() {
        if token.kind == Kind::Doc {
            edits.delete(text, token.range.clone());
        }
        let Some((name, close)) = tokens.attribute(at) else { continue };
        // With a `$` in it, this may be a pattern that a macro matches.
        let is_plain = (name..close).all(|at| tokens.near(at, 0) != "$");
        let is_needless = match tokens.near(name, 0) {
            "doc" | "rustfmt" | "no_std" | "warn" | "deny" | "forbid" => true,
            "allow" => {
                tokens.arguments(name + 1).iter().all(|lint| tokens.near(lint.start, 0) == "clippy")
            }
            "cfg" => cfg::holds(tokens, name) == Some(true),
            "cfg_attr" => {
                cfg::holds(tokens, name) == Some(false)
                    || tokens.starts(close - 2, &["no_std", ")"])
            }
            _ => false,
        };
        if is_plain && is_needless {
            edits.delete(text, tokens.span(at, close));
        }
    }
}

#[derive(Clone)]
struct Folders {
    /// Where `mod x;` looks.
    children: PathBuf,
    /// Where `#[path]` starts.
    paths: PathBuf,
}

struct Inliner<'a, 'b> {
    expander: &'a mut Expander<'b>,
    code: &'a Code,
    tokens: &'a Tokens,
    path: &'a Path,
    off: Vec<Range<usize>>,
    folders: Folders,
    edits: Edits,
    error: Option<anyhow::Error>,
}

impl Inliner<'_, '_> {
    fn module(&mut self, module: &syn::ItemMod) -> Result<()> {
        let (name, written) = (name(&module.ident), self.take_path(module)?);
        let Folders { children, paths } = self.folders.clone();
        let Some(semicolon) = module.semi else {
            let folder = written.map_or(children.join(name), |written| paths.join(written));
            self.folders = Folders { children: folder.clone(), paths: folder };
            visit::visit_item_mod(self, module);
            self.folders = Folders { children, paths };
            return Ok(());
        };
        let (flat, nested) =
            (children.join(format!("{name}.rs")), children.join(&name).join("mod.rs"));
        let (file, children) = match written.map(|written| paths.join(written)) {
            Some(file) => (file.clone(), file.with_file_name("")),
            None => (if flat.exists() { flat } else { nested }, children.join(&name)),
        };
        let mut body = Code::from(" {\n");
        if file.exists() {
            body.push(self.expander.file(&file, children)?);
        } else {
            // It may be for another system, and then is no error.
            body.push(&*format!("compile_error!(\"there is no file for the module `{name}`\");"));
        }
        body.push(if body.text.ends_with('\n') { "}" } else { "\n}" });
        body.push(if self.expander.index > 0 { "\n" } else { "" });
        self.edits.splice(range(&semicolon), body);
        Ok(())
    }

    /// The module's `#[path]`, which is removed.
    fn take_path(&mut self, module: &syn::ItemMod) -> Result<Option<String>> {
        let (tokens, mut path) = (self.tokens, None);
        for bytes in module.attrs.iter().map(range) {
            let mut within = tokens.within(&bytes);
            let name = within.start + 2;
            let Some(at) = within.find(|&at| tokens.starts(at, &["path", "="])) else { continue };
            match if at == name { Some(true) } else { cfg::holds(tokens, name) } {
                Some(true) => path = path.or(tokens.string(at + 2)),
                Some(false) => {}
                None => bail!(self.expander.files.describe(
                    self.code.origin(bytes.start),
                    "this path depends on the judge's system; give each system a `#[cfg]` module"
                )),
            }
            self.edits.delete(&self.code.text, bytes);
        }
        Ok(path)
    }

    fn include(&mut self, item: &syn::ItemMacro) -> Result<()> {
        let at = self.tokens.within(&range(&item.mac)).start;
        let file = self.expander.builtins(self.code, self.tokens, self.path).path(at)?;
        let mut body = self.expander.file(&file, file.with_file_name(""))?;
        body.push("\n");
        self.edits.splice(range(&item.mac).start..range(item).end, body);
        Ok(())
    }
}

impl Visit<'_> for Inliner<'_, '_> {
    fn visit_item(&mut self, item: &syn::Item) {
        let is_on = || !self.off.iter().any(|off| off.contains(&range(item).start));
        let done = match item {
            syn::Item::Mod(module) if is_on() => self.module(module),
            syn::Item::Macro(call)
                if call.mac.path.is_ident("include") && call.attrs.is_empty() && is_on() =>
            {
                self.include(call)
            }
            _ => return visit::visit_item(self, item),
        };
        self.error = self.error.take().or(done.err());
    }
}
