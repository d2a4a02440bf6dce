//! Just enough name resolution to tell a crate from a local name that looks like it.

use super::syntax::{Import, imports, name, range, type_name};
use std::collections::HashSet;
use std::ops::Range;
use syn::visit::{self, Visit};
use syn::{Item, Stmt};

/// A module, or a block.
struct Scope {
    bytes: Range<usize>,
    /// The path below the crate, for a module.
    module: Option<Vec<String>>,
    types: Vec<String>,
    imports: Vec<Import>,
}

#[derive(Default)]
pub struct Scopes {
    /// Outer ones first.
    all: Vec<Scope>,
    functions: HashSet<String>,
}

impl Scopes {
    pub fn of(file: &syn::File) -> Scopes {
        let mut scopes = Scopes::default();
        scopes.add(0..usize::MAX, Some(Vec::new()), &file.items);
        scopes.visit_file(file);
        scopes
    }

    fn add<'a>(
        &mut self,
        bytes: Range<usize>,
        module: Option<Vec<String>>,
        items: impl IntoIterator<Item = &'a Item>,
    ) {
        let mut scope = Scope { bytes, module, types: Vec::new(), imports: Vec::new() };
        for item in items {
            scope.types.extend(type_name(item).map(name));
            match item {
                Item::Use(item) => scope.imports.extend(imports(&item.tree)),
                Item::Fn(item) => self.functions.extend([name(&item.sig.ident)]),
                _ => {}
            }
        }
        self.all.push(scope);
    }

    /// The scopes whose names are visible at `offset`, from the inside out to its module.
    fn visible(&self, offset: usize) -> impl Iterator<Item = &Scope> {
        let around = self.all.iter().rev().filter(move |scope| scope.bytes.contains(&offset));
        itertools::Itertools::take_while_inclusive(around, |scope| scope.module.is_none())
    }

    pub fn module_at(&self, offset: usize) -> &[String] {
        self.visible(offset).find_map(|scope| scope.module.as_deref()).unwrap_or_default()
    }

    /// Tells whether any module or type has this name, or an import at the crate's root.
    pub fn is_taken(&self, name: &str) -> bool {
        self.defines(name)
            || self.all[0].imports.iter().any(|import| import.binding.as_deref() == Some(name))
    }

    pub fn defines(&self, name: &str) -> bool {
        self.all.iter().any(|scope| scope.types.iter().any(|known| known == name))
    }

    /// Tells whether a path that starts with `name` at `offset` means something local.
    pub fn shadows(&self, name: &str, offset: usize) -> bool {
        self.visible(offset).any(|scope| self.declares(scope, name, 4))
    }

    /// Tells whether `name` at `offset` means something of the module's, not of a block's.
    pub fn module_declares(&self, name: &str, offset: usize) -> bool {
        let scope = self.visible(offset).find(|scope| self.declares(scope, name, 4));
        scope.is_some_and(|scope| scope.module.is_some())
    }

    /// Follows at most `globs` glob imports in a row, since they may form a cycle.
    fn declares(&self, scope: &Scope, name: &str, globs: u8) -> bool {
        let imports_it = |import: &Import| match &import.binding {
            // A function does not hide a crate, and nor does the crate's own import.
            Some(binding) => {
                let is_function =
                    self.functions.contains(import.target()) && !self.defines(import.target());
                binding == name && import.path[0] != name && !is_function
            }
            None => {
                let mut module = self.module_at(scope.bytes.start).to_vec();
                for step in &import.path {
                    match step.as_str() {
                        "crate" => module.clear(),
                        "super" => module.truncate(module.len().saturating_sub(1)),
                        "self" => {}
                        _ => module.push(step.clone()),
                    }
                }
                let source = self.all.iter().find(|scope| scope.module.as_ref() == Some(&module));
                globs > 0 && source.is_some_and(|source| self.declares(source, name, globs - 1))
            }
        };
        scope.types.iter().any(|known| known == name) || scope.imports.iter().any(imports_it)
    }
}

impl Visit<'_> for Scopes {
    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        if let Some((braces, items)) = &module.content {
            let bytes = range(&braces.span);
            let path = [self.module_at(bytes.start), &[name(&module.ident)]].concat();
            self.add(bytes, Some(path), items);
        }
        visit::visit_item_mod(self, module);
    }

    fn visit_block(&mut self, block: &syn::Block) {
        let items = block.stmts.iter().filter_map(|statement| match statement {
            Stmt::Item(item) => Some(item),
            _ => None,
        });
        self.add(range(&block.brace_token.span), None, items);
        visit::visit_block(self, block);
    }
}
