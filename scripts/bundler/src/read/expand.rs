//! One crate's files to one text.

use crate::crates::{Crate, CrateId, Target};
use crate::read::builtins::{Builtins, LARGEST_FILE};
use crate::syntax::cfg;
use crate::syntax::code::{Code, Edits, Files};
use crate::syntax::comments::with_comments;
use crate::syntax::notices::notices_in;
use crate::syntax::outline::{ItemId, Kind, Outline};
use crate::syntax::tokens::{At, Tokens};
use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use judge_kit::text;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

pub struct Expanded {
    pub code: Code,
    /// The features that its code asks about, and that are on.
    pub features_used: BTreeSet<String>,
}

/// The crate with its modules inline. A library loses its tests and docs.
pub fn expand(krate: &Crate, id: CrateId, target: &Target, files: &mut Files) -> Result<Expanded> {
    let mut expander =
        Expander { krate, id, target, files, open: Vec::new(), features_used: BTreeSet::new() };
    let mut code = expander.file(&krate.root, krate.root.with_file_name(""))?;
    if let Some(heading) = &krate.heading {
        let header = code.text.split_inclusive('\n').take_while(|line| line.starts_with("//!"));
        let mut edits = Edits::default();
        edits.replace(0..header.map(str::len).sum(), heading);
        code = code.edit(edits);
    }
    Ok(Expanded { code, features_used: expander.features_used })
}

struct Expander<'a> {
    krate: &'a Crate,
    id: CrateId,
    target: &'a Target,
    files: &'a mut Files,
    /// The files being expanded, to notice a cycle.
    open: Vec<PathBuf>,
    features_used: BTreeSet<String>,
}

/// A file whose modules are being inlined.
struct Source<'a> {
    path: &'a Path,
    /// The folder in which its `mod x;` are found.
    children: PathBuf,
    code: Code,
    outline: Outline,
}

impl Expander<'_> {
    fn built_in(&self, path: &Path) -> Option<&'static str> {
        self.krate.built_in.iter().find(|(name, _)| path.ends_with(name)).map(|(_, text)| *text)
    }

    fn read(&mut self, path: &Path) -> Result<String> {
        if let Some(text) = self.built_in(path) {
            self.open.push(path.into());
            return Ok(text.into());
        }
        let canonical =
            path.canonicalize().with_context(|| format!("cannot read {}", path.display()))?;
        ensure!(!self.open.contains(&canonical), "{} includes itself", path.display());
        ensure!(path.metadata()?.len() <= LARGEST_FILE, "{} is over 8 MiB", path.display());
        self.open.push(canonical);
        if let Some(text) = self.krate.rewritten.get(path) {
            return Ok(text.clone());
        }
        let mut source = text::read_string(path)?;
        if source.strip_prefix("#!").is_some_and(|rest| !rest.trim_start().starts_with('[')) {
            source.insert_str(0, "// ");
        }
        Ok(source)
    }

    fn file(&mut self, path: &Path, children: PathBuf) -> Result<Code> {
        let text = self.read(path)?;
        let package =
            self.krate.credit.as_ref().and(self.krate.environment.get("CARGO_MANIFEST_DIR"));
        let mut code = self.files.add(
            path,
            self.id,
            package.map(|folder| Path::new(folder).with_file_name("")),
            text,
        );
        let (mut outline, mut edits) = (Outline::of(self.files.tokens(&code)?), Edits::default());
        // A `cfg` in a library's exported macro depends on the caller, so `link` evaluates it.
        let is_own =
            |at| self.id == CrateId::SOLUTION || outline.exported_macro_around(at).is_none();
        self.builtins(&code, &outline.tokens, path).replace(&is_own, &mut edits);
        let features =
            cfg::evaluate(&outline.tokens, self.krate, &self.target.cfg, &is_own, &mut edits);
        self.features_used.extend(features);
        if !edits.is_empty() {
            code = code.edit(edits);
            outline = Outline::of(self.files.tokens(&code)?);
        }
        let code = self.inline(&Source { path, children, code, outline })?;
        self.open.pop();
        Ok(code)
    }

    fn inline(&mut self, source: &Source) -> Result<Code> {
        let Source { code, outline, .. } = source;
        let (tokens, switches, mut edits) =
            (&outline.tokens, cfg::switches(outline), Edits::default());
        let mut inner = tokens.outer(tokens.all()).filter(|&at| tokens.starts(at, &["#", "!"]));
        if inner.any(|at| cfg::switches_off(tokens, at + 3)) {
            return Ok(Code::default());
        }
        // Only the solution's own file stays whole.
        if self.id != CrateId::SOLUTION || self.open.len() > 1 {
            for &id in switches.off_items.iter().filter(|&&id| is_removable(outline, id)) {
                edits.delete(
                    &code.text,
                    with_comments(&code.text, tokens, outline[id].tokens.clone()),
                );
            }
        }
        if self.id != CrateId::SOLUTION {
            strip_docs(&code.text, tokens, &mut edits);
            strip_attributes(&code.text, tokens, &mut edits);
        }
        for id in outline.ids().filter(|&id| !switches.is_off(outline[id].keyword)) {
            let item = &outline[id];
            let is_include =
                item.kind == Kind::MacroCall && tokens.text(item.tokens.start) == "include";
            if item.kind == Kind::Module
                && outline.name(id) != "$"
                && !tokens.in_macro_rules(item.keyword)
            {
                self.module(source, id, &mut edits)?;
            } else if item.kind == Kind::Module
                && item.body.is_none()
                && self.krate.credit.is_some()
            {
                let origin = code.origin(tokens.bytes(item.keyword).start);
                bail!(self.files.describe(origin, "a module's file is named inside a macro"));
            } else if is_include && matches!(outline.parent_kind(id), None | Some(Kind::Module)) {
                let file = self.builtins(code, tokens, source.path).path(item.keyword)?;
                let mut body = self.file(&file, file.with_file_name(""))?;
                body.push("\n");
                edits.splice(tokens.span(item.tokens.clone()), body);
            }
        }
        Ok(code.edit(edits))
    }

    fn module(&mut self, source: &Source, id: ItemId, edits: &mut Edits) -> Result<()> {
        let Source { code, outline, .. } = source;
        for (at, inside) in outline.attributes(id) {
            if path_word(&outline.tokens, inside.clone()).is_some() {
                edits.delete(&code.text, outline.tokens.span(at..inside.end + 1));
            }
        }
        if outline[id].body.is_some() {
            return Ok(());
        }
        let (mut children, mut paths) = (source.children.clone(), source.path.with_file_name(""));
        let around: Vec<ItemId> =
            outline.ancestors(id).skip(1).filter(|&id| outline[id].kind == Kind::Module).collect();
        for &outer in around.iter().rev() {
            children = self
                .written_path(source, outer)?
                .map_or(children.join(outline.name(outer)), |written| paths.join(written));
            paths = children.clone();
        }
        let name = outline.name(id);
        let (flat, nested) =
            (children.join(format!("{name}.rs")), children.join(name).join("mod.rs"));
        let exists = |file: &Path| self.built_in(file).is_some() || file.exists();
        let (file, children) =
            match self.written_path(source, id)?.map(|written| paths.join(written)) {
                Some(file) => (file.clone(), file.with_file_name("")),
                None => (if exists(&flat) { flat } else { nested }, children.join(name)),
            };
        let mut body = Code::from(" {\n");
        if exists(&file) {
            body.push(self.file(&file, children)?);
        } else {
            // It may be for another system, and then is no error.
            body.push(&*format!("compile_error!(\"there is no file for the module `{name}`\");"));
        }
        body.push(if body.text.ends_with('\n') { "}" } else { "\n}" });
        body.push(if self.id == CrateId::SOLUTION { "" } else { "\n" });
        let (tokens, item) = (&outline.tokens, &outline[id]);
        // The solution comes before its modules, unless it needs their macros in scope.
        let is_at_the_top =
            self.id == CrateId::SOLUTION && self.open.len() == 1 && item.parent.is_none();
        if is_at_the_top
            && !outline.has_attribute(id, "macro_use")
            && !body.text.contains("macro_use")
        {
            let mut moved = Code::from("\n");
            for (at, inside) in outline
                .attributes(id)
                .filter(|(_, inside)| path_word(tokens, inside.clone()).is_none())
            {
                moved.push(code.slice(tokens.span(at..inside.end + 1)));
                moved.push("\n");
            }
            let declaration =
                code.slice(tokens.span(item.visibility.unwrap_or(item.keyword)..item.tokens.end));
            let mut with_body = Edits::default();
            with_body.splice(declaration.text.len() - 1..declaration.text.len(), body);
            moved.push(declaration.edit(with_body));
            moved.push("\n");
            edits.delete(&code.text, with_docs(tokens, item.tokens.clone()));
            edits.splice(code.text.len()..code.text.len(), moved);
        } else {
            edits.splice(tokens.bytes(item.tokens.end - 1), body);
        }
        Ok(())
    }

    /// The module's `#[path]`.
    fn written_path(&self, source: &Source, module: ItemId) -> Result<Option<String>> {
        let tokens = &source.outline.tokens;
        for (at, inside) in source.outline.attributes(module) {
            let Some(word) = path_word(tokens, inside.clone()) else { continue };
            match if word == inside.start { Some(true) } else { cfg::holds(tokens, inside.start) } {
                Some(true) => return Ok(tokens.string(word + 2)),
                Some(false) => {}
                None => bail!(self.files.describe(
                    source.code.origin(tokens.bytes(at).start),
                    "this path depends on the judge's system; give each system a `#[cfg]` module"
                )),
            }
        }
        Ok(None)
    }

    fn builtins<'a>(&'a self, code: &'a Code, tokens: &'a Tokens, file: &'a Path) -> Builtins<'a> {
        Builtins {
            code,
            tokens,
            files: self.files,
            krate: self.krate,
            file,
            root: &self.target.root,
        }
    }
}

/// The bytes of an item with its `///` comments, which could not stand before anything else.
fn with_docs(tokens: &Tokens, item: std::ops::Range<At>) -> std::ops::Range<usize> {
    let (bytes, previous) = (tokens.span(item.clone()), item.start.checked_sub(1));
    let gap = previous.map_or(0, |at| tokens.bytes(at).end)..bytes.start;
    let first = tokens
        .docs
        .iter()
        .find(|(doc, _)| gap.contains(&doc.start) && !tokens.is_inner_doc(doc.start));
    first.map_or(bytes.start, |(doc, _)| doc.start)..bytes.end
}

fn path_word(tokens: &Tokens, mut attribute: std::ops::Range<At>) -> Option<At> {
    attribute.find(|&at| tokens.starts(at, &["path", "="]))
}

/// A macro may expect the item among its arguments, or have nothing else to repeat.
fn is_removable(outline: &Outline, id: ItemId) -> bool {
    let (tokens, start) = (&outline.tokens, outline[id].tokens.start);
    !tokens.in_macro_call(start)
        && tokens.parent(start).is_none_or(|open| tokens.before(open, 1) != "$")
}

/// A macro may ask for a doc comment or an attribute among its arguments.
fn holds_arguments(tokens: &Tokens, open: Option<At>) -> bool {
    open.is_some_and(|open| open >= 2 && tokens.is_macro_call(open - 2))
}

/// Removes docs. A copyright or licence notice in them stays, as a plain comment.
fn strip_docs(text: &str, tokens: &Tokens, edits: &mut Edits) {
    let docs = tokens.docs.iter().filter(|(_, open)| !holds_arguments(tokens, *open));
    let by_subject = docs
        .map(|(bytes, _)| bytes.clone())
        .chunk_by(|bytes| (tokens.at_byte(bytes.start), tokens.is_inner_doc(bytes.start)));
    for ((_, is_inner), lines) in &by_subject {
        let mut lines = lines.collect_vec();
        let mut notices = notices_in(&lines.iter().map(|line| &text[line.clone()]).join("\n"));
        if !notices.is_empty() {
            let first = lines.remove(0);
            // A module's notice stands apart from the item below it, which may be cut.
            if !is_inner && text[first.end..].starts_with('\n') {
                notices.pop();
            }
            edits.replace(first, &notices);
        }
        for line in lines {
            edits.delete(text, line);
        }
    }
}

/// Removes the attributes that speak to tools or only make sense in a crate of its own.
fn strip_attributes(text: &str, tokens: &Tokens, edits: &mut Edits) {
    for (at, inside) in tokens.all().filter_map(|at| Some((at, tokens.attribute(at)?))) {
        // With a `$` in it, this may be a pattern that a macro matches.
        let is_plain = inside.clone().all(|at| tokens.text(at) != "$")
            && !holds_arguments(tokens, tokens.parent(at));
        if is_plain && is_needless(tokens, inside.start) {
            edits.delete(text, tokens.span(at..inside.end + 1));
        }
    }
}

fn is_needless(tokens: &Tokens, first: At) -> bool {
    let is_mere_warning = |lint: &str| {
        ["clippy", "dead_code", "unused", "warnings", "deprecated", "missing_", "non_"]
            .iter()
            .any(|start| lint.starts_with(start))
    };
    match tokens.text(first) {
        "doc" | "rustfmt" | "no_std" | "warn" | "deny" | "forbid" | "expect" | "must_use"
        | "deprecated" | "crate_name" | "crate_type" | "recursion_limit" => true,
        // A macro may be expanded in the solution, where warnings show.
        "allow" if tokens.in_macro_rules(first) => false,
        "allow" => {
            tokens.arguments(first + 1).iter().all(|lint| is_mere_warning(tokens.text(lint.start)))
        }
        "cfg" => cfg::holds(tokens, first) == Some(true),
        "cfg_attr" => {
            cfg::holds(tokens, first) == Some(false)
                || tokens
                    .arguments(first + 1)
                    .iter()
                    .skip(1)
                    .all(|inner| is_needless(tokens, inner.start))
        }
        _ => false,
    }
}
