//! A definition word for word, but for its names and the places in its messages.

use super::ir::{Program, Symbol, Words, without_metadata};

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

/// A definition without what linking may change.
#[derive(Default)]
pub struct Body<'a> {
    /// With `@` for each symbol.
    pub words: Vec<&'a str>,
    /// Each with the line that it is on.
    pub mentions: Vec<(Symbol<'a>, &'a str)>,
}

impl<'a> Body<'a> {
    pub fn of(program: &Program<'a>, owner: Symbol<'a>) -> Body<'a> {
        let (mut body, module) = (Body::default(), owner.module);
        for line in owner.definition.unwrap_or_default().lines().filter(|it| !it.starts_with(';')) {
            let has_message = program.mentions(module, line).any(|symbol| is_message(&symbol));
            for word in Words(without_metadata(line)) {
                match program.symbol(module, word) {
                    Some(symbol) if is_message(&symbol) || is_place(program, &symbol) => {
                        body.words.push("place");
                    }
                    Some(symbol) => {
                        body.words.push("@");
                        body.mentions.push((symbol, line));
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
pub fn is_message(symbol: &Symbol) -> bool {
    let Some((_, text)) = string_of(symbol) else { return false };
    let mut after_files = text.split(".rs:").skip(1);
    text.starts_with("assertion failed: ")
        || after_files.any(|rest| rest.starts_with(char::is_numeric))
}

/// A panic's place points to a file's name, and then has its length, a line and a column.
pub fn is_place(program: &Program, symbol: &Symbol) -> bool {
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
