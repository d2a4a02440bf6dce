//! A bundle's libraries as parts that can be dropped, each with the condition for keeping it.

use super::assemble::Bundle;
use super::code::Origin;
use super::syntax::{Import, imports, name, range, type_name};
use super::tokens::{Kind, Tokens};
use itertools::Itertools;
use std::collections::{HashMap, HashSet};
use std::ops::Range;
use syn::{Ident, ImplItem, Item, TraitItem, Visibility};

const DEFINERS: [&str; 9] =
    ["fn", "struct", "enum", "union", "trait", "type", "const", "static", "mod"];

/// When a part is needed, in terms of the names that the kept code mentions.
pub enum Keep {
    /// When its name is in a path, or something in it is kept.
    Module(String),
    /// When any of these is mentioned.
    Any(Vec<String>),
    /// When all of these are mentioned: the libraries' types and traits in an `impl` line.
    All(Vec<String>),
    /// When something in it is kept.
    Group,
    Import {
        import: Import,
        public: bool,
    },
}

pub struct Part<'a> {
    pub keep: Keep,
    pub bytes: Range<usize>,
    /// Tokens that are kept with it, besides those of the parts inside it.
    pub tokens: Vec<usize>,
    pub parent: Option<usize>,
    /// Where rustc points if it finds the part unused.
    pub pointer: Option<Origin>,
    /// The item, unless the part is inside one.
    pub item: Option<&'a Item>,
}

pub struct Outline<'a> {
    /// Each part comes after its parent.
    pub parts: Vec<Part<'a>>,
    pub tokens: Tokens,
    /// What the libraries' traits offer, by the trait's name.
    pub traits: HashMap<String, Vec<String>>,
    bundle: &'a Bundle,
    types: HashSet<String>,
}

impl<'a> Outline<'a> {
    pub fn new(bundle: &'a Bundle, file: &'a syn::File) -> Self {
        let tokens = Tokens::of(&bundle.code.text);
        let defined = tokens.idents().filter(|&(at, _)| {
            tokens.0[at].range.start >= bundle.libraries
                && ["struct", "enum", "union", "trait"].contains(&tokens.near(at, -1))
        });
        let types = defined.map(|(_, name)| name.into()).collect();
        let mut outline =
            Outline { parts: Vec::new(), tokens, traits: HashMap::new(), bundle, types };
        for item in file.items.iter().skip_while(|item| range(item).start < bundle.libraries) {
            outline.item(item, None);
        }
        outline
    }

    fn add(
        &mut self,
        keep: Keep,
        bytes: Range<usize>,
        parent: Option<usize>,
        pointer: Option<usize>,
    ) -> usize {
        let within = self.tokens.within(&bytes);
        if let Some(parent) = parent {
            self.parts[parent].tokens.retain(|at| !within.contains(at));
        }
        let pointer = pointer.and_then(|offset| self.bundle.code.origin(offset));
        self.parts.push(Part {
            keep,
            bytes,
            tokens: within.collect(),
            parent,
            pointer,
            item: None,
        });
        self.parts.len() - 1
    }

    fn named(&mut self, ident: &Ident, bytes: Range<usize>, parent: Option<usize>) -> usize {
        self.add(Keep::Any(vec![name(ident)]), bytes, parent, Some(range(ident).start))
    }

    fn item(&mut self, item: &'a Item, parent: Option<usize>) {
        let bytes = range(item);
        let is_for_linker = |at| {
            ["global_allocator", "no_mangle", "used", "export_name"]
                .contains(&self.tokens.near(at, 0))
                && self.tokens.enclosing(at).any(|open| self.tokens.near(open, -1) == "#")
        };
        let ident = match item {
            Item::Const(item) => Some(&item.ident).filter(|ident| *ident != "_"),
            Item::Fn(item) => Some(&item.sig.ident),
            Item::Static(item) => Some(&item.ident),
            _ => type_name(item),
        };
        let part = match (item, ident) {
            (Item::Mod(module), _) => {
                let part = self.add(Keep::Module(name(&module.ident)), bytes, parent, None);
                module
                    .content
                    .iter()
                    .flat_map(|(_, items)| items)
                    .for_each(|item| self.item(item, Some(part)));
                part
            }
            (Item::Use(item), _) => {
                let part = self.add(Keep::Group, bytes.clone(), parent, None);
                self.parts[part].tokens.clear();
                for import in imports(&item.tree) {
                    let public = !matches!(item.vis, Visibility::Inherited);
                    self.add(
                        Keep::Import { import, public },
                        bytes.end..bytes.end,
                        Some(part),
                        None,
                    );
                }
                part
            }
            (Item::Impl(block), _) => self.implementation(block, bytes, parent),
            (Item::Trait(item), _) => self.a_trait(item, bytes, parent),
            (Item::Macro(item), _) => match &item.ident {
                Some(ident) => self.macro_rules(item, ident, bytes, parent),
                None => self.macro_call(bytes, parent),
            },
            (_, Some(ident)) if !self.tokens.within(&bytes).any(is_for_linker) => {
                self.named(ident, bytes, parent)
            }
            _ => self.add(Keep::All(Vec::new()), bytes, parent, None),
        };
        self.parts[part].item = Some(item);
    }

    /// A trait's `impl` is needed without being named, so it stays whole while its types do.
    fn implementation(
        &mut self,
        block: &syn::ItemImpl,
        bytes: Range<usize>,
        parent: Option<usize>,
    ) -> usize {
        let start =
            block.trait_.as_ref().map_or(range(&block.self_ty), |(path, _)| range(path)).start;
        let words = self
            .tokens
            .within(&(start..range(&block.self_ty).end))
            .map(|at| self.tokens.near(at, 0));
        let is_parameter =
            |word: &str| block.generics.type_params().any(|parameter| parameter.ident == word);
        let types = words
            .filter(|&word| self.types.contains(word) && !is_parameter(word))
            .map(String::from)
            .collect_vec();
        let part = self.add(Keep::All(types), bytes, parent, None);
        for member in block.items.iter().filter(|_| block.trait_.is_none()) {
            match member {
                ImplItem::Fn(method) => self.named(&method.sig.ident, range(member), Some(part)),
                ImplItem::Const(constant) => self.named(&constant.ident, range(member), Some(part)),
                _ => self.add(Keep::All(Vec::new()), range(member), Some(part), None),
            };
        }
        part
    }

    /// A glob import can bring a trait into use by its methods alone.
    fn a_trait(
        &mut self,
        item: &syn::ItemTrait,
        bytes: Range<usize>,
        parent: Option<usize>,
    ) -> usize {
        let (part, mut offered) = (self.named(&item.ident, bytes, parent), Vec::new());
        for member in &item.items {
            match member {
                TraitItem::Const(constant) => offered.push(name(&constant.ident)),
                TraitItem::Fn(method) => {
                    offered.push(name(&method.sig.ident));
                    if method.default.is_some() {
                        self.named(&method.sig.ident, range(member), Some(part));
                    }
                }
                _ => {}
            }
        }
        self.parts[part].keep = Keep::Any([vec![name(&item.ident)], offered.clone()].concat());
        self.traits.entry(name(&item.ident)).or_default().extend(offered);
        part
    }

    /// Each rule is a part, so that one which rustc never matched can go.
    fn macro_rules(
        &mut self,
        item: &syn::ItemMacro,
        ident: &Ident,
        bytes: Range<usize>,
        parent: Option<usize>,
    ) -> usize {
        let part = self.add(Keep::Any(vec![name(ident)]), bytes, parent, None);
        let mut at = self.tokens.within(&range(item.mac.delimiter.span())).start + 1;
        while let Some(close) =
            self.tokens.close(at).and_then(|pattern| self.tokens.close(pattern + 3))
        {
            let last = close + usize::from(self.tokens.near(close, 1) == ";");
            let bytes = self.tokens.span(at, last);
            self.add(Keep::All(Vec::new()), bytes.clone(), Some(part), Some(bytes.start));
            at = last + 1;
        }
        part
    }

    /// A macro call is kept for any name that it may define, or any library type that it may extend.
    fn macro_call(&mut self, bytes: Range<usize>, parent: Option<usize>) -> usize {
        let (tokens, call) = (&self.tokens, self.tokens.within(&bytes));
        let (mut seen, mut next) = (call.clone().collect_vec(), 0);
        while let Some(&at) = seen.get(next) {
            next += 1;
            if tokens.macro_call(at).is_some() {
                let called = tokens.near(at, 0);
                let is_called =
                    |name: &str| name == called || name.ends_with(&format!("_{called}_macro"));
                for (at, _) in tokens
                    .idents()
                    .filter(|&(at, name)| tokens.near(at, -2) == "macro_rules" && is_called(name))
                {
                    if !seen.contains(&at) {
                        seen.extend(at..tokens.close(at + 1).unwrap_or(at));
                    }
                }
            }
        }
        let follows_definer =
            |at: usize| DEFINERS.contains(&tokens.near(at, -1)) || tokens.near(at, -2) == "static";
        let defines_arguments =
            seen.iter().any(|&at| tokens.near(at, 0) == "$" && follows_definer(at));
        let triggers = seen.iter().filter(|&&at| tokens.0[at].kind == Kind::Ident).filter(|&&at| {
            self.types.contains(tokens.near(at, 0))
                || follows_definer(at)
                || (defines_arguments && call.contains(&at))
        });
        let triggers = triggers.map(|&at| tokens.near(at, 0).to_owned()).collect_vec();
        let keep = if triggers.is_empty() { Keep::All(triggers) } else { Keep::Any(triggers) };
        let part = self.add(keep, bytes, parent, None);
        self.parts[part].tokens = seen;
        part
    }
}
