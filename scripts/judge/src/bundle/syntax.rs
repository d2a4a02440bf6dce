//! Small questions about syn's tree.

use std::ops::Range;
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{Ident, Item, UseTree};

pub fn name(ident: &Ident) -> String {
    ident.unraw().to_string()
}

pub fn range(node: &impl Spanned) -> Range<usize> {
    node.span().byte_range()
}

/// The name that an item declares, if it can start a path.
pub fn type_name(item: &Item) -> Option<&Ident> {
    match item {
        Item::Enum(item) => Some(&item.ident),
        Item::Mod(item) => Some(&item.ident),
        Item::Struct(item) => Some(&item.ident),
        Item::Trait(item) => Some(&item.ident),
        Item::Type(item) => Some(&item.ident),
        Item::Union(item) => Some(&item.ident),
        _ => None,
    }
}

/// One thing that a `use` imports.
pub struct Import {
    /// Never ends in `self` or `*`.
    pub path: Vec<String>,
    /// What it is called here; `None` for a glob.
    pub binding: Option<String>,
}

impl Import {
    pub fn target(&self) -> &str {
        self.path.last().map_or("", String::as_str)
    }
}

/// The leaves of a `use` tree, in order.
pub fn imports(tree: &UseTree) -> Vec<Import> {
    fn walk(tree: &UseTree, mut path: Vec<String>) -> Vec<Import> {
        let (ident, rename) = match tree {
            UseTree::Path(step) => {
                return walk(&step.tree, [path, vec![name(&step.ident)]].concat());
            }
            UseTree::Group(group) => {
                return group.items.iter().flat_map(|tree| walk(tree, path.clone())).collect();
            }
            UseTree::Glob(_) => return vec![Import { path, binding: None }],
            UseTree::Name(leaf) => (&leaf.ident, None),
            UseTree::Rename(leaf) => (&leaf.ident, Some(name(&leaf.rename))),
        };
        if ident != "self" || path.is_empty() {
            path.push(name(ident));
        }
        vec![Import { binding: rename.or(path.last().cloned()), path }]
    }
    walk(tree, Vec::new())
}

/// A `use` tree with only the leaves for which `keep` gives `true`, in the order of [`imports`].
pub fn pruned(tree: &UseTree, text: &str, keep: &mut impl Iterator<Item = bool>) -> Option<String> {
    match tree {
        UseTree::Path(step) => Some(format!("{}::{}", step.ident, pruned(&step.tree, text, keep)?)),
        UseTree::Group(group) => {
            let kept: Vec<String> =
                group.items.iter().filter_map(|tree| pruned(tree, text, keep)).collect();
            match &kept[..] {
                [] => None,
                [only] if !only.starts_with("self") => Some(only.clone()),
                _ => Some(format!("{{{}}}", kept.join(", "))),
            }
        }
        leaf => keep.next()?.then(|| text[range(leaf)].into()),
    }
}
