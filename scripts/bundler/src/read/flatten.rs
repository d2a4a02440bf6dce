//! judge-io's private modules, merged into its root, so that a bundle has one list of items below
//! one list of imports. It relies on judge-io's ways: no two of those modules share a name, and
//! they name one another only in a `use`.

use crate::syntax::code::{Code, Edits};
use crate::syntax::outline::{ItemId, Kind, Outline};
use itertools::Itertools;
use std::collections::{BTreeMap, BTreeSet};

pub fn flatten(code: &Code, outline: &Outline) -> Code {
    let (text, tokens, mut edits) = (&code.text, &outline.tokens, Edits::default());
    let is_merged = |id: ItemId| {
        let item = &outline[id];
        item.kind == Kind::Module && item.parent.is_none() && item.visibility.is_none()
    };
    let at_root =
        outline.ids().filter(|&id| outline[id].parent.is_none_or(is_merged)).collect_vec();
    let merged = outline.ids().filter(|&id| is_merged(id)).map(|id| outline.name(id)).collect_vec();

    let (mut imports, mut exported) = (BTreeMap::<_, BTreeSet<_>>::new(), BTreeSet::new());
    for &id in at_root.iter().filter(|&&id| outline[id].kind == Kind::Use) {
        for import in outline[id].children.iter().filter_map(|&leaf| outline[leaf].import.as_ref())
        {
            let path = import.path.iter().map(|&at| tokens.text(at)).collect_vec();
            match path[..] {
                ["self", .., name] => {
                    exported.insert(name);
                }
                ["crate", module, ..] if merged.contains(&module) => {}
                [ref module @ .., name] => {
                    imports.entry(module.join("::")).or_default().insert(name);
                }
                [] => {}
            }
        }
        edits.delete(text, tokens.span(outline[id].tokens.clone()));
    }
    edits.insert(0, &imports_of(&imports));

    for &id in &at_root {
        let item = &outline[id];
        if is_merged(id)
            && let Some(open) = item.body
        {
            edits.delete(text, tokens.span(item.tokens.start..open + 1));
            edits.delete(text, tokens.bytes(item.tokens.end - 1));
        }
        // Types stay public, as older compilers ask of any that a public item mentions.
        let is_internal = matches!(item.kind, Kind::Function | Kind::Value)
            && !exported.contains(outline.name(id));
        if let Some(visibility) = item.visibility.filter(|_| is_internal) {
            edits.delete(text, tokens.bytes(visibility));
        }
    }
    for at in tokens.all() {
        if tokens.starts(at, &["pub", "(", "crate", ")"]) {
            edits.delete(text, tokens.span(at..at + 4));
        } else if tokens.starts(at, &["crate", "::"]) && merged.contains(&tokens.text(at + 2)) {
            edits.replace(tokens.span(at + 2..at + 4), "");
        }
    }
    code.edit(edits)
}

/// One `use` for each module.
fn imports_of(names: &BTreeMap<String, BTreeSet<&str>>) -> String {
    let mut text = String::new();
    for (module, names) in names {
        text += &match names.iter().exactly_one() {
            Ok(name) => format!("use {module}::{name};\n"),
            Err(_) => format!("use {module}::{{{}}};\n", names.iter().join(", ")),
        };
    }
    text + "\n"
}
