//! Where the items of a text begin and end, at any depth and inside macros too.

use crate::syntax::imports::{Import, imports};
use crate::syntax::tokens::{At, Kind as TokenKind, Tokens};
use std::ops::{Index, Range};

const STARTS_OF_ITEMS: [&str; 13] = [
    "async", "const", "enum", "extern", "fn", "mod", "static", "struct", "trait", "type", "union",
    "unsafe", "use",
];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ItemId(pub usize);

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Module,
    Use,
    /// One leaf of a `use`.
    Import,
    ExternCrate,
    ExternBlock,
    Function,
    /// A constant or a static.
    Value,
    /// A struct or a union.
    Struct,
    Enum,
    Alias,
    Trait,
    Impl,
    MacroRules,
    /// One rule of a `macro_rules!`.
    Rule,
    MacroCall,
}

pub struct Item {
    pub kind: Kind,
    /// With its attributes.
    pub tokens: Range<At>,
    /// Its `fn`, `struct` or the like; for a macro call, the macro's name.
    pub keyword: At,
    /// A `$` if a macro's variable gives the name.
    pub name: Option<At>,
    /// The bracket that opens its body.
    pub body: Option<At>,
    /// The `pub` before it.
    pub visibility: Option<At>,
    pub import: Option<Import>,
    pub parent: Option<ItemId>,
    pub children: Vec<ItemId>,
}

pub struct Outline {
    pub tokens: Tokens,
    /// Each comes after its parent.
    items: Vec<Item>,
    /// For each token, the innermost item that has it.
    owners: Vec<Option<ItemId>>,
}

impl Index<ItemId> for Outline {
    type Output = Item;
    fn index(&self, id: ItemId) -> &Item {
        &self.items[id.0]
    }
}

impl Outline {
    pub fn of(tokens: Tokens) -> Outline {
        let mut outline =
            Outline { owners: vec![None; tokens.all().end], tokens, items: Vec::new() };
        outline.walk(outline.tokens.all(), None, true);
        outline
    }

    pub fn ids(&self) -> impl Iterator<Item = ItemId> + use<> {
        (0..self.items.len()).map(ItemId)
    }

    pub fn of_kind(&self, kind: Kind) -> impl Iterator<Item = ItemId> {
        self.ids().filter(move |&id| self[id].kind == kind)
    }

    /// Empty if it has none.
    pub fn name(&self, id: ItemId) -> &str {
        self[id].name.map_or("", |at| self.tokens.name(at))
    }

    pub fn owner(&self, at: At) -> Option<ItemId> {
        *self.owners.get(at)?
    }

    /// The item, then each that it is inside of.
    pub fn ancestors(&self, id: ItemId) -> impl Iterator<Item = ItemId> {
        std::iter::successors(Some(id), |&id| self[id].parent)
    }

    /// The items inside this one, at any depth.
    pub fn descendants(&self, id: ItemId) -> impl Iterator<Item = ItemId> {
        (id.0 + 1..self.items.len())
            .map(ItemId)
            .take_while(move |&inner| self[inner].tokens.start < self[id].tokens.end)
    }

    pub fn parent_kind(&self, id: ItemId) -> Option<Kind> {
        self[id].parent.map(|parent| self[parent].kind)
    }

    /// The modules that a token is in, from the outside in.
    pub fn modules_at(&self, at: At) -> Vec<&str> {
        let around = self.owner(at).into_iter().flat_map(|id| self.ancestors(id));
        let modules =
            around.filter(|&id| self[id].kind == Kind::Module && self[id].body < Some(at));
        let mut names: Vec<&str> = modules.map(|id| self.name(id)).collect();
        names.reverse();
        names
    }

    /// The `#` and the contents of each attribute before the item, or at the top of its body.
    pub fn attributes(&self, id: ItemId) -> impl Iterator<Item = (At, Range<At>)> {
        let (item, tokens) = (&self[id], &self.tokens);
        let inner = |at: At| tokens.starts(at, &["#", "!"]).then_some(at);
        let first = item.body.and_then(|open| inner(open + 1));
        let inner = std::iter::successors(first, move |&at| inner(tokens.skip(at + 2)));
        tokens
            .outer(item.tokens.start..item.keyword)
            .chain(inner)
            .filter_map(|at| Some((at, tokens.attribute(at)?)))
    }

    /// For an import: its `use` stands in no module or function.
    pub fn is_import_at_root(&self, id: ItemId) -> bool {
        self.ancestors(id).count() == 2
    }

    pub fn has_attribute(&self, id: ItemId, name: &str) -> bool {
        self.attributes(id).any(|(_, mut inside)| inside.any(|at| self.tokens.text(at) == name))
    }

    /// The `#[macro_export]` macro whose rules a token is in, if any.
    pub fn exported_macro_around(&self, at: At) -> Option<ItemId> {
        self.ancestors(self.owner(at)?).find(|&id| {
            self[id].kind == Kind::MacroRules
                && self[id].body < Some(at)
                && self.has_attribute(id, "macro_export")
                && !self.is_in_macro(id)
        })
    }

    /// Tells whether the item is only text that a macro may make something of.
    pub fn is_in_macro(&self, id: ItemId) -> bool {
        let start = self[id].tokens.start;
        self.tokens.in_macro_rules(start) || self.tokens.in_macro_call(start)
    }

    fn walk(&mut self, range: Range<At>, parent: Option<ItemId>, mut may_start: bool) {
        let mut at = range.start;
        while at < range.end {
            if let Some(item) = may_start.then(|| parse(&self.tokens, at, range.end)).flatten() {
                at = item.tokens.end;
                self.add(Item { parent, ..item });
                continue;
            }
            let tokens = &self.tokens;
            if let Some(inside) = tokens.attribute(at) {
                at = inside.end + 1;
                continue;
            }
            let is_repetition = tokens.before(at, 1) == "$" && tokens.text(at) == "(";
            may_start = is_repetition
                || [";", "{"].contains(&tokens.text(at))
                || (may_start && ["*", "+", "?"].contains(&tokens.text(at)));
            if tokens.is(at, TokenKind::Open) {
                self.walk(tokens.inside(at), parent, may_start);
            }
            at = self.tokens.skip(at);
        }
    }

    fn add(&mut self, item: Item) {
        let (id, kind, keyword, body, end) =
            (ItemId(self.items.len()), item.kind, item.keyword, item.body, item.tokens.end);
        self.owners[item.tokens.clone()].fill(Some(id));
        if let Some(parent) = item.parent {
            self.items[parent.0].children.push(id);
        }
        self.items.push(item);
        let part = |kind, tokens: Range<At>| Item {
            parent: Some(id),
            ..Item::new(kind, tokens.start, tokens)
        };
        match (kind, body) {
            (Kind::Import, _) => {}
            (Kind::Use, _) => {
                for import in imports(&self.tokens, keyword + 1..end - 1).unwrap_or_default() {
                    let (leaf, name, visibility) =
                        (import.leaf.clone(), import.binding, self[id].visibility);
                    self.add(Item {
                        name,
                        visibility,
                        import: Some(import),
                        ..part(Kind::Import, leaf)
                    });
                }
            }
            (Kind::MacroRules, Some(open)) => {
                let mut at = open + 1;
                while self.tokens.is(at, TokenKind::Open)
                    && self.tokens.text(self.tokens.skip(at)) == "=>"
                {
                    let body = self.tokens.skip(at) + 1;
                    let end = self.tokens.skip(body)
                        + usize::from(self.tokens.text(self.tokens.skip(body)) == ";");
                    if !self.tokens.is(body, TokenKind::Open) {
                        break;
                    }
                    self.add(Item { body: Some(body), ..part(Kind::Rule, at..end) });
                    at = end;
                }
            }
            (_, Some(open)) => self.walk(self.tokens.inside(open), Some(id), true),
            (_, None) => self.walk(keyword + 1..end, Some(id), false),
        }
    }
}

impl Item {
    fn new(kind: Kind, keyword: At, tokens: Range<At>) -> Item {
        let (name, body, visibility, import, parent, children) = Default::default();
        Item { kind, tokens, keyword, name, body, visibility, import, parent, children }
    }
}

/// The item that starts at `start`, if one does.
fn parse(tokens: &Tokens, start: At, limit: At) -> Option<Item> {
    let (keyword, visibility) = past_prefix(tokens, start);
    let has_name = tokens.is_name(keyword + 1) || tokens.text(keyword + 1) == "$";
    let (kind, name) = match tokens.text(keyword) {
        "use" if tokens.text(keyword + 1) != "<" => (Kind::Use, None),
        "extern" if tokens.text(keyword + 1) == "crate" => (Kind::ExternCrate, None),
        "extern" => (Kind::ExternBlock, None),
        "impl" => (Kind::Impl, None),
        "static" if ["mut", "ref"].contains(&tokens.text(keyword + 1)) => {
            (Kind::Value, Some(keyword + 2))
        }
        "const" | "static" if has_name => (Kind::Value, Some(keyword + 1)),
        "mod" if has_name => (Kind::Module, Some(keyword + 1)),
        "fn" if has_name => (Kind::Function, Some(keyword + 1)),
        "struct" | "union" if has_name => (Kind::Struct, Some(keyword + 1)),
        "enum" if has_name => (Kind::Enum, Some(keyword + 1)),
        "type" if has_name => (Kind::Alias, Some(keyword + 1)),
        "trait" if has_name => (Kind::Trait, Some(keyword + 1)),
        "macro_rules" if tokens.text(keyword + 1) == "!" => (Kind::MacroRules, Some(keyword + 2)),
        _ => (Kind::MacroCall, None),
    };
    let (keyword, body, end) = match kind {
        Kind::MacroCall | Kind::MacroRules => {
            let is_path = |&at: &At| tokens.is_name(at) || ["::", "$"].contains(&tokens.text(at));
            let last = (keyword..limit).take_while(is_path).last()?;
            let open = match kind {
                Kind::MacroCall => tokens.is_macro_call(last).then_some(last + 2)?,
                _ => (last..limit).find(|&at| tokens.is(at, TokenKind::Open))?,
            };
            let end = tokens.skip(open);
            let has_semicolon = tokens.text(end) == ";";
            // Anything else that follows makes it the start of an expression.
            let is_whole = has_semicolon || end == limit || tokens.text(open) == "{";
            is_whole.then_some((last, Some(open), end + usize::from(has_semicolon)))?
        }
        Kind::Use | Kind::ExternCrate | Kind::Value | Kind::Alias => {
            let end =
                tokens.outer(keyword..limit).find(|&at| tokens.text(at) == ";").map(|at| at + 1);
            // The last static in a `thread_local!` needs no semicolon.
            (keyword, None, end.or((kind == Kind::Value).then_some(limit))?)
        }
        _ => {
            let last = body_or_semicolon(tokens, keyword..limit)?;
            let body = (tokens.text(last) == "{").then_some(last);
            (body.is_some() || kind != Kind::Impl).then_some((keyword, body, tokens.skip(last)))?
        }
    };
    Some(Item { name, body, visibility, ..Item::new(kind, keyword, start..end) })
}

/// Steps over attributes, visibility and qualifiers, and notes the `pub`.
fn past_prefix(tokens: &Tokens, mut at: At) -> (At, Option<At>) {
    let mut visibility = None;
    loop {
        let next = tokens.text(at + 1);
        at = match tokens.text(at) {
            "#" if next == "[" => tokens.skip(at + 1),
            // A macro's `$(#[$attribute])*` or `$(pub)?`, as against a repetition of whole items.
            "$" if next == "(" && past_prefix(tokens, at + 2).0 == tokens.inside(at + 1).end => {
                tokens.skip(at + 1) + 1
            }
            // A macro's variable just before an item can only be its visibility.
            "$" if tokens.is_name(at + 1) && STARTS_OF_ITEMS.contains(&tokens.text(at + 2)) => {
                at + 2
            }
            "pub" => {
                visibility = Some(at);
                if next == "(" { tokens.skip(at + 1) } else { at + 1 }
            }
            "const" | "async" | "unsafe" | "safe"
                if ["fn", "unsafe", "async", "extern", "impl", "trait", "static"]
                    .contains(&next) =>
            {
                at + 1
            }
            "extern" if next == "fn" => at + 1,
            "extern" if tokens.text(at + 2) == "fn" => at + 2,
            _ => return (at, visibility),
        };
    }
}

fn body_or_semicolon(tokens: &Tokens, range: Range<At>) -> Option<At> {
    // A brace between angle brackets is a constant argument.
    let mut angles = 0;
    tokens.outer(range).find(|&at| {
        angles += i32::from(tokens.text(at) == "<") - i32::from(tokens.text(at) == ">");
        tokens.text(at) == ";" || (tokens.text(at) == "{" && angles <= 0)
    })
}
