//! Drops the parts of the libraries that the solution does not use.
//!
//! It goes by names: a part stays if kept code mentions its name. That keeps too much, never too
//! little, and `probe.rs` then has rustc name what else is unused.

use super::assemble::Bundle;
use super::cfg;
use super::code::{Edits, Origin};
use super::outline::{Keep, Outline};
use super::syntax::{Import, pruned, range};
use super::tokens::{Kind, Tokens};
use itertools::Itertools;
use std::collections::HashSet;
use syn::Item;

/// These modules of std have no traits, so an import from them is used only by its name.
const TRAITLESS: [&str; 7] = ["cell", "collections", "num", "rc", "sync", "time", "mem"];

pub fn shake(bundle: &Bundle, file: &syn::File, unused: &HashSet<Origin>) -> Bundle {
    let outline = Outline::new(bundle, file);
    let count = outline.parts.len();
    let mut marker = Marker {
        outline: &outline,
        unused,
        kept: vec![false; count],
        names: HashSet::new(),
        paths: HashSet::new(),
        names_inside: vec![HashSet::new(); count],
    };
    let off = cfg::switched_off(file, &outline.tokens);
    let solution = outline.tokens.within(&(0..bundle.libraries));
    marker.mention(
        solution
            .filter(|&at| !off.iter().any(|off| off.contains(&outline.tokens.0[at].range.start))),
        None,
    );
    while (0..count).filter(|&part| marker.consider(part)).count() > 0 {}

    let (text, mut edits) = (&bundle.code.text, Edits::default());
    for (index, part) in outline.parts.iter().enumerate() {
        let mut inner = (index..count).filter(|&inner| outline.parts[inner].parent == Some(index));
        match part.item {
            _ if !marker.kept[index] && !part.bytes.is_empty() => {
                let start = comment_above(text, &outline.tokens, part.bytes.start);
                edits.delete(text, start..part.bytes.end);
            }
            Some(Item::Use(item)) if inner.clone().any(|leaf| !marker.kept[leaf]) => {
                let tree =
                    pruned(&item.tree, text, &mut inner.by_ref().map(|leaf| marker.kept[leaf]));
                edits.replace(range(&item.tree), &tree.unwrap_or_default());
            }
            _ => {}
        }
    }
    if !marker.kept.contains(&true) {
        edits.replace(bundle.libraries..text.len(), "");
    }
    tidy(Bundle { code: bundle.code.edit(edits), ..*bundle })
}

struct Marker<'a> {
    outline: &'a Outline<'a>,
    unused: &'a HashSet<Origin>,
    kept: Vec<bool>,
    /// Every name that kept code mentions.
    names: HashSet<&'a str>,
    /// Those that stand in a path, as a module's name would.
    paths: HashSet<&'a str>,
    /// For each part, the names that kept code inside it mentions.
    names_inside: Vec<HashSet<&'a str>>,
}

impl<'a> Marker<'a> {
    fn ancestors(&self, part: Option<usize>) -> impl Iterator<Item = usize> + use<'a> {
        let parts = &self.outline.parts;
        std::iter::successors(part, |&part| parts[part].parent)
    }

    fn mention(&mut self, indices: impl IntoIterator<Item = usize>, part: Option<usize>) {
        let (tokens, mut names) = (&self.outline.tokens, Vec::new());
        for at in indices {
            let text = tokens.near(at, 0);
            match tokens.0[at].kind {
                Kind::Ident if text == "write" || text == "writeln" => {
                    names.extend([text, "write_fmt"])
                }
                Kind::Ident => names.push(text),
                // A format string may capture a constant.
                Kind::Literal => {
                    let captures =
                        text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
                    names.extend(
                        captures.flat_map(|capture| capture.split([':', '.', '$', '<', '>', '^'])),
                    );
                }
                _ => continue,
            }
            if tokens.near(at, 1) == "::" || tokens.in_use(at) {
                self.paths.insert(text);
            }
        }
        self.note(names, part);
    }

    fn note(&mut self, names: Vec<&'a str>, part: Option<usize>) {
        self.ancestors(part).for_each(|part| self.names_inside[part].extend(&names));
        self.names.extend(names);
    }

    /// Keeps a part if it has just become needed, and tells whether it has.
    fn consider(&mut self, index: usize) -> bool {
        if self.kept[index] || !self.is_needed(index) {
            return false;
        }
        for index in self.ancestors(Some(index)) {
            if !std::mem::replace(&mut self.kept[index], true) {
                let part = &self.outline.parts[index];
                self.mention(part.tokens.iter().copied(), Some(index));
                if let Keep::Import { import, .. } = &part.keep {
                    self.paths.extend(import.path.iter().map(String::as_str));
                    self.note(import.path.iter().map(String::as_str).collect(), Some(index));
                }
            }
        }
        true
    }

    fn is_needed(&self, index: usize) -> bool {
        let part = &self.outline.parts[index];
        // A method waits for its type, and anything in a library for that library.
        let is_open = |outer: usize| match &self.outline.parts[outer].keep {
            Keep::Module(_) if self.outline.parts[outer].parent.is_some() => true,
            Keep::Group => true,
            _ => self.kept[outer] || self.is_wanted(outer),
        };
        // An inherent `impl` is kept through its methods.
        let is_inherent = matches!(part.item, Some(Item::Impl(block)) if block.trait_.is_none());
        !is_inherent && self.ancestors(part.parent).all(is_open) && self.is_wanted(index)
    }

    fn is_wanted(&self, index: usize) -> bool {
        let part = &self.outline.parts[index];
        match &part.keep {
            _ if self.is_unused(index) => false,
            Keep::Module(name) => self.paths.contains(&**name),
            Keep::Any(names) => names.iter().any(|name| self.names.contains(&**name)),
            Keep::All(names) => {
                names.iter().all(|name| self.names.contains(&**name) && !self.is_gone(name))
            }
            Keep::Group => false,
            Keep::Import { import, public } => {
                self.is_imported(import, *public, self.ancestors(Some(index)).nth(2))
            }
        }
    }

    /// `module` is `None` for the import that gives a library another name.
    fn is_imported(&self, import: &Import, public: bool, module: Option<usize>) -> bool {
        let (target, binding) = (import.target(), import.binding.as_deref());
        let names =
            module.filter(|_| !public).map_or(&self.names, |module| &self.names_inside[module]);
        let may_be_unnamed = match self.outline.traits.get(target) {
            _ if binding.is_none() => true,
            Some(offered) => offered.iter().any(|name| self.names.contains(&**name)),
            None => {
                let is_ours = ["crate", "self", "super"].contains(&&*import.path[0])
                    && self.definitions(target).next().is_some();
                let is_traitless =
                    import.path.get(1).is_some_and(|module| TRAITLESS.contains(&&**module));
                target.starts_with(char::is_uppercase) && !is_ours && !is_traitless
            }
        };
        let is_named = binding.is_some_and(|binding| binding != "_" && names.contains(binding));
        let is_gone = binding.is_some()
            && self.is_gone(target)
            && !["std", "core"].contains(&&*import.path[0]);
        !is_gone && (is_named || (may_be_unnamed && module.is_some_and(|module| self.kept[module])))
    }

    fn is_unused(&self, part: usize) -> bool {
        self.outline.parts[part].pointer.is_some_and(|pointer| self.unused.contains(&pointer))
    }

    /// The items that have this name.
    fn definitions(&self, name: &str) -> impl Iterator<Item = usize> {
        self.outline.parts.iter().positions(move |part| {
            part.item.is_some()
                && part.pointer.is_some()
                && matches!(&part.keep, Keep::Any(names) if names[0] == name)
        })
    }

    fn is_gone(&self, name: &str) -> bool {
        !self.unused.is_empty()
            && self
                .definitions(name)
                .map(|part| self.is_unused(part))
                .all_equal_value()
                .is_ok_and(|unused| unused)
    }
}

/// The start of the comment lines just above `offset`, or `offset` if there are none.
fn comment_above(text: &str, tokens: &Tokens, offset: usize) -> usize {
    let previous = tokens.within(&(0..offset)).last().map_or(0, |at| tokens.0[at].range.end);
    let gap = &text[previous..offset];
    let above = gap.split_inclusive('\n').skip(1).collect_vec();
    let indent = above.last().filter(|line| !line.ends_with('\n')).map_or(0, |line| line.len());
    let lines = above.iter().rev().skip(usize::from(indent > 0));
    let comments =
        lines.take_while(|line| line.trim_start().starts_with("//") && !gap.contains("/*"));
    offset - comments.map(|line| line.len()).sum1::<usize>().map_or(0, |length| length + indent)
}

/// Closes up the blank lines that deleting left, and indents the libraries with tabs, which saves
/// a tenth of their size. Only the gaps between tokens are touched.
fn tidy(bundle: Bundle) -> Bundle {
    let (text, mut edits) = (&bundle.code.text, Edits::default());
    let tokens = Tokens::of(text);
    for (before, after) in
        tokens.0.iter().tuple_windows().filter(|(_, after)| after.range.start > bundle.libraries)
    {
        let gap = before.range.end.max(bundle.libraries)..after.range.start;
        let mut tidied = text[gap.clone()].replace("    ", "\t");
        let most = if before.text == "{" || after.text == "}" { "\n" } else { "\n\n" };
        while tidied.contains(&format!("{most}\n")) {
            tidied = tidied.replace(&format!("{most}\n"), most);
        }
        if tidied.len() < gap.len() {
            edits.replace(gap, &tidied);
        }
    }
    let end = tokens.0.last().map_or(0, |last| last.range.end);
    if end > bundle.libraries {
        edits.replace(end..text.len(), "\n");
    }
    Bundle { code: bundle.code.edit(edits), ..bundle }
}
