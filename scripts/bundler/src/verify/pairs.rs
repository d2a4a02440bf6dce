//! Whether two programs are the same code.
//!
//! They are compared in pairs, from the two `main`s on: two definitions are equal word for word,
//! and the symbols that they mention pair up in order. A symbol may be in several pairs, since a
//! generic function has a copy in each crate that uses it.

use super::ir::{Program, Symbol, Words};
use itertools::Itertools;
use std::collections::{HashMap, HashSet, VecDeque};

/// These say who may see a symbol, which changes when crates become modules.
const LINKAGE: [&str; 8] = [
    "internal",
    "private",
    "hidden",
    "dso_local",
    "unnamed_addr",
    "local_unnamed_addr",
    "weak_odr",
    "linkonce_odr",
];

/// `None` if they are the same, and else the function of `cargos` in which they first differ.
pub fn first_difference<'a>(cargos: &Program<'a>, bundle: &Program<'a>) -> Option<&'a str> {
    let (our_roots, their_roots) = (cargos.roots(), bundle.roots());
    let mut pairs = VecDeque::new();
    for roots in our_roots.into_iter().zip_longest(their_roots) {
        match roots.both() {
            Some((left, right)) if left.name == right.name => {
                pairs.push_back((left, right, "main"))
            }
            _ => return Some(roots.into_left().name),
        }
    }
    let (mut seen, mut variables) = (HashSet::new(), HashMap::new());
    while let Some((left, right, user)) = pairs.pop_front() {
        let function = left.title.unwrap_or(user);
        // `type_name` and `TypeId` depend on the crate that a type is in.
        if function.contains("core::any::") || !seen.insert((left.module, left.name, right.name)) {
            continue;
        }
        let (Some(left_text), Some(right_text)) = (left.definition, right.definition) else {
            if left.name == right.name || left.title.is_some() && left.title == right.title {
                continue;
            }
            return Some(user);
        };
        // Two statics must not become one, however alike they start.
        if is_variable(left_text) && *variables.entry(right.name).or_insert(left.name) != left.name
        {
            return Some(user);
        }
        let (left, right) =
            (Body::of(cargos, left.module, left_text), Body::of(bundle, right.module, right_text));
        if left.words != right.words {
            return Some(function);
        }
        pairs.extend(left.mentions.into_iter().zip(right.mentions).map(|(a, b)| (a, b, function)));
    }
    None
}

fn is_variable(definition: &str) -> bool {
    definition.starts_with('@') && Words(definition).any(|word| word == "global")
}

/// A definition without what linking may change.
#[derive(Default)]
struct Body<'a> {
    /// With `@` for each symbol.
    words: Vec<&'a str>,
    mentions: Vec<Symbol<'a>>,
}

impl<'a> Body<'a> {
    fn of(program: &Program<'a>, module: usize, definition: &'a str) -> Body<'a> {
        let mut body = Body::default();
        for line in definition.lines() {
            let has_message = program.mentions(module, line).any(|symbol| is_message(&symbol));
            for word in Words(line) {
                match program.symbol(module, word) {
                    Some(symbol) if is_message(&symbol) || is_place(program, &symbol) => {
                        body.words.push("place");
                    }
                    Some(symbol) => {
                        body.words.push("@");
                        body.mentions.push(symbol);
                    }
                    // The message's length stands beside it.
                    None if has_message && is_length(word) => {}
                    None => body.spell(program, module, word),
                }
            }
        }
        body
    }

    /// Adds a word that is no symbol. A type is its layout, and a number that only counts goes.
    fn spell(&mut self, program: &Program<'a>, module: usize, word: &'a str) {
        if let Some(layout) = program.layout(module, word) {
            for word in Words(layout) {
                self.spell(program, module, word);
            }
        } else if !word.starts_with(['#', '!', ';', ' ']) && !LINKAGE.contains(&word) {
            self.words.push(word);
        }
    }
}

/// A number, or the bytes of one within a constant.
fn is_length(word: &str) -> bool {
    word.starts_with(|first: char| first.is_ascii_digit() || first == '"')
}

/// The text of a failed `assert!` has paths in it, and that of a `dbg!` a line's number.
fn is_message(symbol: &Symbol) -> bool {
    let Some((_, text)) = string_of(symbol) else { return false };
    let mut after_files = text.split(".rs:").skip(1);
    text.starts_with("assertion failed: ")
        || after_files.any(|rest| rest.starts_with(char::is_numeric))
}

/// A panic's place points to a file's name, and then has its length, a line and a column.
fn is_place(program: &Program, symbol: &Symbol) -> bool {
    let Some(text) = symbol.definition.filter(|text| text.starts_with('@')) else { return false };
    let names_a_file =
        |name: Symbol| string_of(&name).is_some_and(|(_, text)| text.contains(".rs"));
    text.contains("<{ ptr, [16 x i8] }>")
        && program.mentions(symbol.module, text).skip(1).any(names_a_file)
}

/// A constant that is only a string, split where the string starts.
fn string_of<'a>(symbol: &Symbol<'a>) -> Option<(&'a str, &'a str)> {
    symbol
        .definition
        .filter(|text| text.starts_with('@'))?
        .split_once(" c\"")
        .filter(|(head, _)| !head.contains("ptr"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;

    const LIBRARY: &str = r#"%"Pair<{closure@lib.rs:3:5}>" = type { i32, i32 }
@name = private constant [7 x i8] c"lib.rs\00"
@here = private constant <{ ptr, [16 x i8] }> <{ ptr @name, [16 x i8] c"line 3" }>
@text = private constant [4 x i8] c"a; b"
@claim = private constant [19 x i8] c"assertion failed: x"
@_ZN1A = global i32 0
@_ZN1B = global i32 0
; lib::work
; Function Attrs: nounwind
define void @_ZN4work17h01E() #3 {
  %pair = alloca %"Pair<{closure@lib.rs:3:5}>" ; a remark
  call void @write(ptr @text, ptr @here, ptr @_ZN1A, ptr @_ZN1B), !noundef !4
  call void @write(ptr @claim, i64 19)
}
define internal void @_ZN6unused17h02E() {
  ret void
}
declare void @write()
declare void @read()
"#;
    const MAIN: &str = "define i32 @main() {\n  call void @_ZN4work17h01E()\n}\n";

    /// Between two crates, and the two in one module with a change.
    fn difference(old: &str, new: &str) -> Option<String> {
        assert!(LIBRARY.contains(old));
        let apart = [format!("{MAIN}declare void @_ZN4work17h01E()\n"), LIBRARY.into()];
        let joined = [format!("{LIBRARY}{MAIN}").replace(old, new)];
        first_difference(&Program::parse(&apart), &Program::parse(&joined)).map(String::from)
    }

    #[test]
    fn names_places_and_unreached_code_do_not_count() {
        for (old, new) in [
            ("h01E", "h99E"),
            ("define void", "define internal void"),
            ("3:5", "9:1"),
            ("line 3", "line 9"),
            ("failed: x", "failed: lib::x"),
            ("i64 19", "i64 24"),
            ("#3", "#7"),
            ("!4", "!8"),
            ("remark", "note"),
            ("ret void", "unreachable"),
        ] {
            assert_eq!(difference(old, new), None, "{old}");
        }
    }

    #[test]
    fn a_constant_a_layout_a_callee_a_static_and_an_export_do() {
        for (old, new) in [
            ("a; b", "a; c"),
            ("i32, i32", "i32, i64"),
            ("call void @write", "call void @read"),
            ("ptr @_ZN1B", "ptr @_ZN1A"),
        ] {
            assert_eq!(difference(old, new).as_deref(), Some("lib::work"), "{old}");
        }
        let allocator = "void @_RNvCs_7___rustc12___rust_alloc";
        assert!(difference("internal void @_ZN6unused17h02E", allocator).is_some());
    }
}
