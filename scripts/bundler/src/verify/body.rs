//! A definition's IR as a list of words, without what bundling changes: the names of symbols and
//! types, linkage, and source locations.

use crate::ir::{self, CodeNames, Program, Symbol, TypeName, Words, without_metadata};

/// A function, a static or a constant, in the form in which it is compared.
#[derive(Default)]
pub struct Body<'a> {
    /// With `@` for each symbol.
    pub words: Vec<&'a str>,
    /// The symbol for each `@`, with its line of IR.
    pub mentions: Vec<(Symbol<'a>, &'a str)>,
}

impl<'a> Body<'a> {
    pub fn of(program: &Program<'a>, names: &CodeNames, owner: Symbol<'a>) -> Body<'a> {
        let (mut body, module) = (Body::default(), owner.module);
        for line in owner.definition.unwrap_or_default().lines() {
            if line.starts_with(';') {
                continue;
            } else if line.contains('@') {
                body.add_line_with_symbols(program, names, module, line);
            } else {
                for word in Words(without_metadata(line)) {
                    body.add_word(program, module, word);
                }
            }
        }
        body
    }

    /// Tells whether the two differ only in what `type_name` and `TypeId` give.
    pub fn is_equal_but_for_type_names(&self, other: &Body) -> bool {
        if self.words.len() != other.words.len() {
            return false;
        }
        let mut lengths = Vec::new();
        for (&(ours, _), &(theirs, _)) in self.mentions.iter().zip(&other.mentions) {
            lengths.extend(lengths_of_matching_type_names(ours, theirs));
        }
        (0..self.words.len()).all(|at| {
            let (ours, theirs) = (self.words[at], other.words[at]);
            let are_type_ids = || {
                ir::ends_with_a_type_id(&self.words[..=at])
                    && ir::ends_with_a_type_id(&other.words[..=at])
            };
            ours == theirs || lengths.contains(&(ours, theirs)) || are_type_ids()
        })
    }

    fn add_line_with_symbols(
        &mut self,
        program: &Program<'a>,
        names: &CodeNames,
        module: usize,
        line: &'a str,
    ) {
        let has_message = program.mentions(module, line).any(|symbol| names.is_message(&symbol));
        for word in Words(without_metadata(line)) {
            match program.symbol(module, word) {
                Some(symbol)
                    if names.is_message(&symbol) || names.is_panic_location(program, &symbol) =>
                {
                    self.words.push("place");
                }
                Some(symbol) => {
                    self.words.push("@");
                    self.mentions.push((symbol, line));
                }
                // The length of a message changes with its text, so it is left out too.
                None if has_message && is_length(word) => {}
                None => self.add_word(program, module, word),
            }
        }
    }

    /// Adds a word that is not a symbol. A named type becomes its fields. Blanks, comments and
    /// references such as `#3` and `!7` are left out.
    fn add_word(&mut self, program: &Program<'a>, module: usize, word: &'a str) {
        match word.as_bytes() {
            [b'#' | b'!' | b';' | b' ', ..] => {}
            [b'%', ..] => match program.layout(module, word) {
                Some(layout) => Words(layout).for_each(|word| self.add_word(program, module, word)),
                None => self.words.push(word),
            },
            // Linkage and visibility change when crates become modules.
            b"internal" | b"private" | b"hidden" | b"dso_local" | b"weak_odr" | b"linkonce_odr" => {
            }
            b"unnamed_addr" | b"local_unnamed_addr" => {}
            _ => self.words.push(word),
        }
    }
}

/// If both are strings from `type_name` for the same type, their lengths.
pub fn lengths_of_matching_type_names<'a>(
    one: Symbol<'a>,
    other: Symbol<'a>,
) -> Option<(&'a str, &'a str)> {
    let (one, other) = (TypeName::of(one)?, TypeName::of(other)?);
    if one.names_the_same_type(&other) { Some((one.length, other.length)) } else { None }
}

/// A number, or the bytes of one within a constant.
fn is_length(word: &str) -> bool {
    word.starts_with(|first: char| first.is_ascii_digit() || first == '"')
}
