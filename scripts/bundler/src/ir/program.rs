//! A program's symbols, parsed only as far as it takes to follow the references between them.

use super::text::{ATTRIBUTES, Words, name_in};
use std::collections::{HashMap, HashSet};

/// The LLVM modules of one program, one for each crate. The first has `main`.
pub struct Program<'a> {
    modules: Vec<Module<'a>>,
}

/// One crate's symbols and types, by their names with the `@` or `%`.
#[derive(Default)]
struct Module<'a> {
    symbols: HashMap<&'a str, Entry<'a>>,
    types: HashMap<&'a str, &'a str>,
}

#[derive(Clone, Copy)]
struct Entry<'a> {
    demangled_name: Option<&'a str>,
    text: &'a str,
    linkage: Linkage,
}

#[derive(Clone, Copy, PartialEq)]
enum Linkage {
    /// It is only declared here.
    External,
    Private,
    Public,
}

/// A function, a static or a constant.
#[derive(Clone, Copy)]
pub struct Symbol<'a> {
    pub module: usize,
    pub name: &'a str,
    /// For a function, its path, such as `<alloc::vec::Vec<u8>>::push`.
    pub demangled_name: Option<&'a str>,
    /// Its IR. `None` if it is compiled into std, or into another library whose IR we do not have.
    pub definition: Option<&'a str>,
}

impl Symbol<'_> {
    /// Its demangled name without modules, such as `<Vec<u8>>::push`. Bundling changes the modules.
    pub fn short_name(&self) -> String {
        without_modules(self.demangled_name.unwrap_or_default())
    }

    /// The last name in its path, such as `push`.
    pub fn last_name(&self) -> Option<String> {
        let (mut outside, mut depth) = (String::new(), 0);
        for letter in self.demangled_name?.replace("->", "").chars() {
            match letter {
                '<' => depth += 1,
                '>' => depth -= 1,
                _ if depth == 0 => outside.push(letter),
                _ => {}
            }
        }
        outside.rsplit("::").find(|name| !name.is_empty()).map(String::from)
    }

    /// A vtable has the size, the drop glue and the methods of a `dyn` value.
    pub fn is_vtable(&self) -> bool {
        self.name.starts_with("@vtable")
    }

    pub fn has_same_short_name(&self, other: &Symbol) -> bool {
        self.short_name() == other.short_name()
    }
}

impl<'a> Program<'a> {
    pub fn parse(modules: &'a [String]) -> Program<'a> {
        Program { modules: modules.iter().map(|text| Module::parse(text)).collect() }
    }

    /// What a word in `module` names, if it names a symbol.
    pub fn symbol(&self, module: usize, name: &'a str) -> Option<Symbol<'a>> {
        if !name.starts_with('@') {
            return None;
        }
        let own = self.modules[module].symbols.get(name)?;
        if own.linkage != Linkage::External {
            return Some(Symbol {
                module,
                name,
                demangled_name: own.demangled_name,
                definition: Some(own.text),
            });
        }
        for (module, other) in self.modules.iter().enumerate() {
            if let Some(entry) = other.symbols.get(name).filter(|it| it.linkage == Linkage::Public)
            {
                return Some(Symbol {
                    module,
                    name,
                    demangled_name: entry.demangled_name,
                    definition: Some(entry.text),
                });
            }
        }
        Some(Symbol { module, name, demangled_name: own.demangled_name, definition: None })
    }

    /// The symbols that some text of `module` names, in order.
    pub fn mentions(&self, module: usize, text: &'a str) -> impl Iterator<Item = Symbol<'a>> {
        let lines = text.lines().filter(|line| line.contains('@'));
        lines.flat_map(Words).filter_map(move |word| self.symbol(module, word))
    }

    /// The other symbols that the definition of `owner` names, in order.
    pub fn mentioned_by(&self, owner: Symbol<'a>) -> impl Iterator<Item = Symbol<'a>> {
        let mentions = self.mentions(owner.module, owner.definition.unwrap_or_default());
        mentions.filter(move |symbol| symbol.name != owner.name)
    }

    /// Every symbol that can be reached from the [roots](Self::roots).
    pub fn reached(&self) -> Vec<Symbol<'a>> {
        walk(self.roots(), |symbol| self.mentioned_by(symbol).collect())
    }

    /// The fields of the type that a word in `module` names, if it names one.
    pub fn layout(&self, module: usize, name: &str) -> Option<&'a str> {
        if name.starts_with('%') { self.modules[module].types.get(name).copied() } else { None }
    }

    /// What the system can call or read: `main`, an allocator, a constructor. Sorted by name.
    pub fn roots(&self) -> Vec<Symbol<'a>> {
        let mut roots = Vec::new();
        for (index, module) in self.modules.iter().enumerate() {
            for (&name, entry) in &module.symbols {
                if entry.linkage == Linkage::Public && !is_mangled_rust_name(name) {
                    roots.extend(self.symbol(index, name));
                }
            }
        }
        roots.sort_by_key(|root| root.name);
        roots
    }

    /// The names of all the functions that the first module defines or calls.
    pub fn demangled_names(&self) -> impl Iterator<Item = &'a str> {
        self.modules[0].symbols.values().filter_map(|entry| entry.demangled_name)
    }
}

/// `Vec<Mint>` for `alloc::vec::Vec<mylib::Mint>`.
pub(super) fn without_modules(paths: &str) -> String {
    let is_in_a_name = |letter: char| letter.is_alphanumeric() || letter == '_';
    let mut short = String::new();
    for part in paths.split("::") {
        if part.starts_with(is_in_a_name) {
            short.truncate(short.trim_end_matches(is_in_a_name).len());
        }
        short += part;
    }
    short
}

/// Visits each symbol once, from `starts` on, and gives them all. `visit` tells where to go next.
pub fn walk<'a>(
    starts: Vec<Symbol<'a>>,
    mut visit: impl FnMut(Symbol<'a>) -> Vec<Symbol<'a>>,
) -> Vec<Symbol<'a>> {
    let (mut visited, mut stack, mut seen) = (Vec::new(), starts, HashSet::new());
    while let Some(symbol) = stack.pop() {
        if seen.insert((symbol.module, symbol.name)) {
            visited.push(symbol);
            stack.extend(visit(symbol));
        }
    }
    visited
}

impl<'a> Module<'a> {
    fn parse(text: &'a str) -> Module<'a> {
        let (mut module, mut demangled_name, mut rest) = (Module::default(), None, text);
        // Debug information comes last.
        while !rest.is_empty() && !rest.starts_with('!') {
            let end = if rest.starts_with("define ") { rest.find("\n}") } else { rest.find('\n') };
            let (text, after) = rest.split_at(end.unwrap_or(rest.len()));
            rest = after.get(1..).unwrap_or_default();
            if ["@", "define ", "declare "].iter().any(|start| text.starts_with(start)) {
                let name = name_in(text);
                module.symbols.insert(
                    name,
                    Entry {
                        demangled_name: demangled_name.take(),
                        text,
                        linkage: linkage_of(text),
                    },
                );
            } else if let Some((name, layout)) =
                text.split_once(" = type ").filter(|_| text.starts_with('%'))
            {
                module.types.insert(name, layout);
            } else if !text.starts_with(ATTRIBUTES) {
                demangled_name = text.strip_prefix("; ");
            }
        }
        module
    }
}

fn linkage_of(entry: &str) -> Linkage {
    // As in `define internal` or `@name = external`.
    for word in Words(entry).filter(|&word| word != " ").take(3) {
        match word {
            "declare" | "external" | "extern_weak" => return Linkage::External,
            "private" | "internal" => return Linkage::Private,
            _ => {}
        }
    }
    Linkage::Public
}

/// A mangled name has a hash in it, so nothing outside the program calls it. The exception is the
/// allocator's functions, which std calls, and which are mangled under `___rustc`.
fn is_mangled_rust_name(name: &str) -> bool {
    let name = name.trim_start_matches(['@', '"']);
    // On Windows, a library also has a pointer to each static, under this prefix.
    let name = name.trim_start_matches(r"\01__imp_");
    (name.starts_with("_ZN") || name.starts_with("_R")) && !name.contains("___rustc")
}
