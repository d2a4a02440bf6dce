//! The tree of a `use`, as one import for each leaf.

use crate::syntax::tokens::{At, Tokens};
use itertools::Itertools;
use std::ops::Range;

#[derive(Clone)]
pub struct Import {
    /// The words of its path, without a final `self`.
    pub path: Vec<At>,
    /// The name that it brings in; `None` for a glob.
    pub binding: Option<At>,
    pub is_global: bool,
    /// The part of the tree that is its alone.
    pub leaf: Range<At>,
}

/// `None` if a macro's variable is a part of the tree.
pub fn imports(tokens: &Tokens, tree: Range<At>) -> Option<Vec<Import>> {
    let mut found = Vec::new();
    let is_plain = tree.clone().all(|at| tokens.text(at) != "$" || tokens.text(at + 1) == "crate");
    let root = Import { path: Vec::new(), binding: None, is_global: false, leaf: 0..0 };
    is_plain.then(|| collect(tokens, tree, root, &mut found)).map(|()| found)
}

fn collect(tokens: &Tokens, tree: Range<At>, mut import: Import, found: &mut Vec<Import>) {
    import.is_global |= import.path.is_empty() && tokens.text(tree.start) == "::";
    import.leaf = tree.clone();
    for at in tree {
        match tokens.text(at) {
            "{" => {
                for branch in tokens.arguments(at) {
                    collect(tokens, branch, import.clone(), found);
                }
                return;
            }
            "*" => import.binding = None,
            "::" | "$" | "as" => {}
            _ if tokens.before(at, 1) == "as" => import.binding = Some(at),
            "self" if !import.path.is_empty() => import.binding = import.path.last().copied(),
            _ => {
                import.path.push(at);
                import.binding = Some(at);
            }
        }
    }
    found.extend((!import.path.is_empty()).then_some(import));
}

/// The tree with only the leaves that start at a token for which `is_kept`, if any is.
pub fn pruned(
    tokens: &Tokens,
    text: &str,
    tree: Range<At>,
    is_kept: &dyn Fn(At) -> bool,
) -> Option<String> {
    let Some(open) = tree.clone().find(|&at| tokens.text(at) == "{") else {
        return is_kept(tree.start).then(|| text[tokens.span(tree)].into());
    };
    let prefix = &text[tokens.bytes(tree.start).start..tokens.bytes(open).start];
    let branches = tokens.arguments(open).into_iter();
    match &branches.filter_map(|branch| pruned(tokens, text, branch, is_kept)).collect_vec()[..] {
        [] => None,
        [one] if !one.starts_with("self") => Some(format!("{prefix}{one}")),
        branches => Some(format!("{prefix}{{{}}}", branches.join(", "))),
    }
}
