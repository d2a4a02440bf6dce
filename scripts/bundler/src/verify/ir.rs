//! The code that a program reaches, read from LLVM's text and freed of what a cut may change.

use itertools::Itertools;
use std::collections::HashMap;

/// Each function and constant that is reached, in the order of first mention.
pub struct Reached(Vec<Symbol>);

struct Symbol {
    /// What rustc's comment calls it, if it is a function.
    title: Option<String>,
    /// With other symbols as their places in the list.
    text: String,
}

/// One module's definitions, by their names with the `@` or `%`.
#[derive(Default)]
struct Module<'a> {
    symbols: HashMap<&'a str, (Option<&'a str>, &'a str)>,
    types: HashMap<&'a str, &'a str>,
    /// What the system can call or read: `main`, an allocator, a constructor.
    roots: Vec<&'a str>,
}

impl Reached {
    pub fn in_module(ir: &str) -> Reached {
        let module = Module::parse(ir);
        let mut order: Vec<&str> = module.roots.iter().copied().sorted().collect();
        let mut places: HashMap<&str, usize> = order.iter().copied().zip(0..).collect();
        let mut reached = Vec::new();
        while let Some(&name) = order.get(reached.len()) {
            let (title, definition) = module.symbols[name];
            let mut text =
                if module.roots.contains(&name) { name.to_owned() } else { String::new() };
            for word in Words(definition) {
                if module.is_panic_location(word) {
                    text += "location";
                } else if module.symbols.contains_key(word) {
                    let place = *places.entry(word).or_insert_with(|| {
                        order.push(word);
                        order.len() - 1
                    });
                    text += &format!("@{place}");
                } else {
                    module.spell(word, &mut text);
                }
            }
            reached.push(Symbol { title: title.map(String::from), text });
        }
        Reached(reached)
    }

    /// `None` if the two are the same code, and else the first function at or before the difference.
    pub fn first_difference(&self, other: &Reached) -> Option<&str> {
        let mut pairs = self.0.iter().zip_longest(&other.0);
        let place =
            pairs.position(|pair| pair.both().is_none_or(|(own, other)| own.text != other.text))?;
        Some(
            self.0
                .iter()
                .take(place + 1)
                .rev()
                .find_map(|symbol| symbol.title.as_deref())
                .unwrap_or("main"),
        )
    }
}

impl<'a> Module<'a> {
    fn parse(ir: &'a str) -> Module<'a> {
        let (mut module, mut title, mut rest) = (Module::default(), None, ir);
        while !rest.is_empty() {
            let end = if rest.starts_with("define ") { rest.find("\n}") } else { rest.find('\n') };
            let (entry, after) = rest.split_at(end.unwrap_or(rest.len()));
            rest = after.get(1..).unwrap_or_default();
            if entry.starts_with('@') || entry.starts_with("define ") {
                let name = Words(entry).find(|word| word.starts_with('@')).unwrap_or_default();
                let mut linkage = Words(entry).take(6);
                if linkage.clone().any(|word| word == "external") {
                    continue;
                }
                if !linkage.any(|word| word == "private" || word == "internal")
                    && !is_rusts_own(name)
                {
                    module.roots.push(name);
                }
                module.symbols.insert(name, (title.take(), entry));
            } else if let Some((name, layout)) =
                entry.split_once(" = type ").filter(|_| entry.starts_with('%'))
            {
                module.types.insert(name, layout);
            } else if !entry.starts_with("; Function Attrs") {
                title = entry.strip_prefix("; ");
            }
        }
        module
    }

    /// Such a constant points to the file's name, and then has its length, a line and a column.
    fn is_panic_location(&self, name: &str) -> bool {
        let Some((_, constant)) =
            self.symbols.get(name).filter(|(_, text)| text.contains("<{ ptr, [16 x i8] }>"))
        else {
            return false;
        };
        let mut pointed_to = Words(constant).skip(1).filter_map(|word| self.symbols.get(word));
        constant.starts_with('@') && pointed_to.any(|(_, text)| text.contains(" c\"main.rs"))
    }

    /// Writes a word that is no symbol. A type is its layout, and a number that only counts goes.
    fn spell(&self, word: &str, text: &mut String) {
        match self.types.get(word) {
            Some(layout) => Words(layout).for_each(|word| self.spell(word, text)),
            None if word.starts_with(['#', '!', ';']) => {}
            None => *text += word,
        }
    }
}

/// A mangled name holds a hash, and nothing outside the program can know it. The allocator's
/// functions are mangled too, but under the compiler's own name.
fn is_rusts_own(name: &str) -> bool {
    let name = name.trim_start_matches(['@', '"']);
    (name.starts_with("_ZN") || name.starts_with("_R")) && !name.contains("___rustc")
}

/// Splits IR into names, strings, comments, other words and single characters.
#[derive(Clone)]
struct Words<'a>(&'a str);

impl<'a> Iterator for Words<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let bytes = self.0.as_bytes();
        let is_in_name =
            |byte: &&u8| byte.is_ascii_alphanumeric() || b"_.$-".contains(byte) || !byte.is_ascii();
        let sigil = usize::from(b"@%#!".contains(bytes.first()?));
        let length = match bytes.get(sigil) {
            // A quote within a string is written `\22`.
            Some(b'"') => self.0[sigil + 1..].find('"').map_or(bytes.len(), |end| sigil + end + 2),
            Some(b';') => self.0.find('\n').unwrap_or(bytes.len()),
            _ => (sigil + bytes[sigil..].iter().take_while(is_in_name).count()).max(1),
        };
        let (word, rest) = self.0.split_at(length);
        self.0 = rest;
        Some(word)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;

    const PROGRAM: &str = r#"%"Pair<{closure@main.rs:3:5}>" = type { i32, i32 }
@name = private constant [8 x i8] c"main.rs\00"
@here = private constant <{ ptr, [16 x i8] }> <{ ptr @name, [16 x i8] c"line 3" }>
@text = private constant [4 x i8] c"a; b"

; main::work
; Function Attrs: nounwind
define internal void @_ZN4work17h01E() #3 {
  %pair = alloca %"Pair<{closure@main.rs:3:5}>" ; a remark
  call void @write(ptr @text, ptr @here), !noundef !4
}

define internal void @_ZN6unused17h02E() {
  ret void
}

define i32 @main() {
  call void @_ZN4work17h01E()
}
"#;

    fn difference(old: &str, new: &str) -> Option<String> {
        assert!(PROGRAM.contains(old));
        let changed = Reached::in_module(&PROGRAM.replace(old, new));
        Reached::in_module(PROGRAM).first_difference(&changed).map(String::from)
    }

    #[test]
    fn names_places_and_unreached_code_do_not_count() {
        for (old, new) in [
            ("h01E", "h99E"),
            ("3:5", "9:1"),
            ("line 3", "line 9"),
            ("#3", "#7"),
            ("!4", "!8"),
            ("remark", "note"),
            ("ret void", "unreachable"),
        ] {
            assert_eq!(difference(old, new), None, "{old}");
        }
    }

    #[test]
    fn a_constant_a_layout_a_callee_and_an_export_do() {
        for (old, new) in [("a; b", "a; c"), ("i32, i32", "i32, i64"), ("@write", "@read")] {
            assert_eq!(difference(old, new).as_deref(), Some("main::work"), "{old}");
        }
        assert!(
            difference("internal void @_ZN6unused17h02E", "void @_RNvCs_7___rustc12___rust_alloc")
                .is_some()
        );
    }
}
