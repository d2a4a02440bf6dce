//! When to keep the items that no path names: an `impl`, a macro call, and the import of a trait.

use crate::syntax::impl_line::ImplLine;
use crate::syntax::names::{Names, Space};
use crate::syntax::outline::{ItemId, Kind, Outline};
use crate::syntax::tokens::At;
use itertools::Itertools;
use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;

const PRELUDE_TYPES: [&str; 5] = ["Box", "Option", "Result", "String", "Vec"];
const PRIMITIVES: [&str; 17] = [
    "str", "u8", "u16", "u32", "u64", "u128", "usize", "i8", "i16", "i32", "i64", "i128", "isize",
    "f32", "f64", "bool", "char",
];

/// Type aliases under different `cfg`s may seem to form a cycle.
const DEEPEST_ALIAS: u32 = 8;

/// The traits of std outside its prelude, with their methods. A method that is named after its
/// trait, as `add_assign` is, needs no entry.
const STD_TRAITS: [(&str, &str); 20] = [
    ("Any", "type_id"),
    ("Binary", "fmt"),
    ("BufRead", "fill_buf consume read_until skip_until read_line split lines"),
    ("BuildHasher", "hash_one"),
    ("Debug", "fmt"),
    ("Display", "fmt"),
    ("Error", "source description cause"),
    ("FromIterator", "from_iter"),
    ("Future", "poll"),
    ("Hash", "hash_slice"),
    (
        "Hasher",
        "finish write write_u8 write_u16 write_u32 write_u64 write_u128 write_usize write_i8 write_i16 write_i32 write_i64 write_i128 write_isize",
    ),
    ("LowerExp", "fmt"),
    ("LowerHex", "fmt"),
    ("Octal", "fmt"),
    ("RangeBounds", "start_bound end_bound contains"),
    ("Read", "read_to_end read_to_string read_exact read_vectored by_ref bytes chain take"),
    ("Seek", "rewind stream_position seek_relative"),
    ("UpperExp", "fmt"),
    ("UpperHex", "fmt"),
    ("Write", "write_all write_fmt write_str write_char write_vectored flush by_ref"),
];

/// The header of an `impl`, with its names resolved to items of the draft.
#[derive(Clone, Default)]
pub struct Header {
    /// The types and traits in it. The `impl` is kept only if all of them are.
    pub needs: Vec<ItemId>,
    /// The imports that its paths go through.
    pub imports: Vec<ItemId>,
    pub tokens: Range<At>,
    pub is_inherent: bool,
    /// The trait, if the draft defines it.
    pub implements: Vec<ItemId>,
    has_variable_trait: bool,
    has_variable_type: bool,
}

/// A condition for keeping a macro call: every item in `all` is kept, and one from each list in
/// `any`.
pub struct Trigger {
    pub all: Vec<ItemId>,
    pub any: Vec<Vec<ItemId>>,
    /// Using one of these methods also satisfies `any`, since a method call need not name its type.
    pub methods: Vec<At>,
}

pub struct Conditions<'a> {
    outline: &'a Outline,
    names: &'a Names<'a>,
    arguments: RefCell<HashMap<ItemId, (Vec<ItemId>, bool)>>,
}

impl<'a> Conditions<'a> {
    pub fn new(outline: &'a Outline, names: &'a Names<'a>) -> Self {
        Conditions { outline, names, arguments: RefCell::default() }
    }

    /// The header of each `impl`. For `impl $name for ...` in a macro, the calls give the trait.
    pub fn headers(&self) -> HashMap<ItemId, Header> {
        let outline = self.outline;
        let mut headers: HashMap<_, _> =
            outline.of_kind(Kind::Impl).map(|id| (id, self.header(id, None))).collect();
        for call in self.item_calls() {
            for block in self.names.made_by(call) {
                let Some(header) = headers.get_mut(&block) else { continue };
                let seen = match header.has_variable_trait {
                    true => self.arguments(call).0,
                    // The macro's own scope may not know the trait that its call does.
                    false => self.header(block, Some(outline[call].keyword)).implements,
                };
                header
                    .implements
                    .extend(seen.into_iter().filter(|&id| outline[id].kind == Kind::Trait));
            }
        }
        headers.values_mut().for_each(|header| {
            header.implements = header.implements.iter().copied().unique().collect()
        });
        headers
    }

    /// The macro calls that stand among a module's items.
    pub fn item_calls(&self) -> impl Iterator<Item = ItemId> {
        let outline = self.outline;
        outline
            .of_kind(Kind::MacroCall)
            .filter(|&id| matches!(outline.parent_kind(id), None | Some(Kind::Module)))
    }

    /// For an `impl` inside a macro, names are also resolved where the macro is called, at `call`.
    fn header(&self, block: ItemId, call: Option<At>) -> Header {
        let tokens = &self.outline.tokens;
        let line = ImplLine::of(self.outline, block);
        let has_variable = |mut range: Range<At>| {
            range.any(|at| tokens.text(at) == "$" && tokens.text(at + 1) != "crate")
        };
        let mut imports = Vec::new();
        for path in line.names().filter_map(|at| path_at(self.outline, at)) {
            imports.extend(
                self.names.resolve(&path, &self.names.scopes(path[0], call), Space::Types).via,
            );
        }
        // A type's arguments may be inferred, so an inherent `impl` needs only the type itself.
        let mut needed = line.names();
        if line.trait_path.is_empty() {
            needed.end = line.names().find(|&at| tokens.text(at) == "<").unwrap_or(needed.end);
        }
        Header {
            needs: self.types_in(needed, &line.parameters, call, 0),
            imports,
            tokens: line.names(),
            is_inherent: line.trait_path.is_empty(),
            implements: self.types_in(line.trait_path.clone(), &[], call, 0),
            has_variable_trait: has_variable(line.trait_path),
            has_variable_type: has_variable(line.types),
        }
    }

    /// The types and traits that some tokens name, with each alias replaced by what it stands for.
    fn types_in(
        &self,
        range: Range<At>,
        except: &[&str],
        call: Option<At>,
        depth: u32,
    ) -> Vec<ItemId> {
        let (outline, tokens, mut found) = (self.outline, &self.outline.tokens, Vec::new());
        for path in range
            .filter(|&at| !except.contains(&tokens.name(at)))
            .filter_map(|at| path_at(outline, at))
        {
            for id in
                self.names.resolve(&path, &self.names.scopes(path[0], call), Space::Types).items
            {
                match outline[id].kind {
                    Kind::Alias if depth < DEEPEST_ALIAS => {
                        let alias = outline[id].tokens.clone();
                        if let Some(equals) = alias.clone().rfind(|&at| tokens.text(at) == "=") {
                            found.extend(self.types_in(equals..alias.end, &[], None, depth + 1));
                        }
                    }
                    Kind::Struct | Kind::Enum | Kind::Trait if !outline.is_in_macro(id) => {
                        found.push(id)
                    }
                    // Any argument of a macro call may be a name that it defines. Only one with a
                    // capital is taken for a type.
                    Kind::MacroCall
                        if tokens.name(path[path.len() - 1]).starts_with(char::is_uppercase)
                            && self.defines_type(id) =>
                    {
                        found.push(id)
                    }
                    _ => {}
                }
            }
        }
        found.into_iter().unique().collect()
    }

    pub fn defines_type(&self, call: ItemId) -> bool {
        self.names
            .made_by(call)
            .into_iter()
            .any(|id| matches!(self.outline[id].kind, Kind::Struct | Kind::Enum | Kind::Trait))
    }

    /// The draft's types and traits among a call's arguments, and whether there is also a type from
    /// outside the draft, such as `u32`.
    pub fn arguments(&self, call: ItemId) -> (Vec<ItemId>, bool) {
        self.arguments.borrow_mut().entry(call).or_insert_with(|| self.find_arguments(call)).clone()
    }

    fn find_arguments(&self, call: ItemId) -> (Vec<ItemId>, bool) {
        let (outline, tokens) = (self.outline, &self.outline.tokens);
        let lists = self.names.argument_lists(call);
        let is_foreign = |at: At| {
            let is_capital = tokens.is_name(at) && tokens.name(at).starts_with(char::is_uppercase);
            let is_in_the_prelude = is_capital && PRELUDE_TYPES.contains(&tokens.text(at));
            let is_imported =
                || self.names.resolve(&[at], &self.names.scopes(at, None), Space::Types).is_outside;
            let has_path = tokens.starts(at, &["std", "::"]);
            PRIMITIVES.contains(&tokens.text(at))
                || is_in_the_prelude
                || has_path
                || (is_capital && is_imported())
        };
        let has_foreign = lists.iter().cloned().flatten().any(is_foreign);
        let site = Some(outline[call].keyword);
        (
            lists.into_iter().flat_map(|list| self.types_in(list, &[], site, 0)).unique().collect(),
            has_foreign,
        )
    }

    /// A trigger for each `impl` that a macro call may expand to.
    pub fn triggers(&self, call: ItemId) -> Vec<Trigger> {
        let outline = self.outline;
        let (arguments, has_foreign) = self.arguments(call);
        let (traits, types): (Vec<_>, Vec<_>) =
            arguments.into_iter().partition(|&id| outline[id].kind == Kind::Trait);
        let blocks =
            self.names.made_by(call).into_iter().filter(|&id| outline[id].kind == Kind::Impl);
        let templates = self.trait_templates(call);
        let trigger = |block| {
            let header = self.header(block, Some(outline[call].keyword));
            let mut any = Vec::new();
            let may_be_foreign = has_foreign && !header.needs.is_empty();
            if header.has_variable_type && !types.is_empty() && !may_be_foreign {
                any.push(types.clone());
            }
            let has_own_type = !types.is_empty() || !header.needs.is_empty();
            if header.has_variable_trait && !traits.is_empty() && !has_own_type {
                any.push(traits.clone());
            }
            if header.has_variable_trait && traits.is_empty() && !templates.is_empty() {
                any.push(templates.clone());
            }
            let mut methods = Vec::new();
            if header.is_inherent
                && !header.needs.is_empty()
                && outline[block].children.iter().any(|&id| outline.name(id) == "$")
            {
                methods
                    .extend(outline[call].tokens.clone().filter(|&at| outline.tokens.is_name(at)));
            }
            Trigger { all: header.needs, any, methods }
        };
        blocks.map(trigger).collect()
    }

    /// The macro calls that generate both a trait and the macro that `call` runs. The generated
    /// macro has the trait's name built in, so `call` implements the trait without naming it.
    fn trait_templates(&self, call: ItemId) -> Vec<ItemId> {
        let (outline, name) = (self.outline, self.outline[call].keyword);
        let defines_trait = |&maker: &ItemId| {
            outline[maker].kind == Kind::MacroCall
                && self.names.made_by(maker).iter().any(|&id| outline[id].kind == Kind::Trait)
        };
        self.names.textual_macros(name, name).into_iter().filter(defines_trait).collect()
    }

    /// For an import from outside the draft, the methods that it may bring into scope. `None` if it
    /// could be any.
    pub fn members_of_outside(&self, import: ItemId) -> Option<Vec<String>> {
        let tokens = &self.outline.tokens;
        let path =
            &self.outline[import].import.as_ref().filter(|import| import.binding.is_some())?.path;
        let name = tokens.name(path[path.len() - 1]);
        if !name.starts_with(char::is_uppercase) {
            return Some(Vec::new());
        }
        let is_std = ["std", "core", "alloc"].contains(&tokens.text(path[0]));
        if !is_std || name.ends_with("Ext") || path.iter().any(|&at| tokens.text(at) == "os") {
            return None;
        }
        let listed = STD_TRAITS
            .iter()
            .filter(|(known, _)| *known == name)
            .flat_map(|(_, members)| members.split(' '));
        Some(listed.chain([name]).map(normalized).collect())
    }
}

/// A name without capitals and underscores, so that `AddAssign` and `add_assign` are equal.
pub fn normalized(name: &str) -> String {
    name.replace('_', "").to_lowercase()
}

/// The words of the path that starts at this token, if one does.
pub fn path_at(outline: &Outline, at: At) -> Option<Vec<At>> {
    let tokens = &outline.tokens;
    let is_start = match tokens.before(at, 1) {
        "$" => tokens.text(at) == "crate",
        "." | "::" => false,
        _ => {
            tokens.is_name(at)
                && outline
                    .owner(at)
                    .is_none_or(|id| outline[id].name != Some(at) || tokens.in_macro_call(at))
        }
    };
    let next = |&at: &At| (tokens.text(at + 1) == "::" && tokens.is_name(at + 2)).then_some(at + 2);
    is_start.then(|| std::iter::successors(Some(at), next).collect())
}
