//! One small change to a solution: an operator, a number or a word for its neighbour.

use crate::mutant::Mutant;
use crate::tokens;
use anyhow::Result;
use itertools::Itertools;
use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};
use std::ops::Range;

const SWAPS: [(&str, &str); 31] = [
    ("+", "-"),
    ("-", "+"),
    ("*", "+"),
    ("/", "*"),
    ("%", "/"),
    ("+=", "-="),
    ("-=", "+="),
    ("<", "<="),
    ("<=", "<"),
    (">", ">="),
    (">=", ">"),
    ("==", "!="),
    ("!=", "=="),
    ("&&", "||"),
    ("||", "&&"),
    ("&", "|"),
    ("|", "&"),
    ("^", "|"),
    ("<<", ">>"),
    (">>", "<<"),
    ("..", "..="),
    ("..=", ".."),
    ("min", "max"),
    ("max", "min"),
    ("true", "false"),
    ("false", "true"),
    ("any", "all"),
    ("all", "any"),
    ("row", "col"),
    ("col", "row"),
    ("pop_front", "pop_back"),
];

/// A name is replaced by each of this many that come before it.
const NAMES_TRIED: usize = 4;
const NOT_VARIABLES: [&str; 14] = [
    "as", "const", "doc", "else", "fn", "for", "i64", "if", "in", "let", "mut", "out", "usize",
    "while",
];

pub struct Mutation {
    bytes: Range<usize>,
    replacement: String,
}

impl Mutation {
    pub fn apply(self, source: &str) -> Mutant {
        Mutant::replacing(source, self.bytes, &self.replacement)
    }
}

#[derive(Default)]
pub struct Mutations {
    pub of_operators: Vec<Mutation>,
    /// A name for another in the same file, or for one more or less. Few of these compile.
    pub of_names: Vec<Mutation>,
    names: Vec<String>,
}

/// Every mutation of `source`, outside `input!`. Many do not compile.
pub fn all(source: &str) -> Result<Mutations> {
    let mut found = Mutations::default();
    collect(tokens::parse(source)?, &mut found);
    Ok(found)
}

impl Mutations {
    fn add_name(&mut self, name: &str, bytes: &Range<usize>) {
        let others = self.names.iter().rev().filter(|other| *other != name).unique();
        for other in others.take(NAMES_TRIED) {
            self.of_names.push(Mutation { bytes: bytes.clone(), replacement: other.clone() });
        }
        for replacement in [format!("({name} + 1)"), format!("({name} - 1)")] {
            self.of_names.push(Mutation { bytes: bytes.clone(), replacement });
        }
        self.names.push(name.into());
    }
}

fn collect(tokens: TokenStream, found: &mut Mutations) {
    let mut tokens = tokens.into_iter().peekable();
    while let Some(token) = tokens.next() {
        let (mut text, mut bytes) = (token.to_string(), token.span().byte_range());
        match token {
            TokenTree::Group(group) => collect(group.stream(), found),
            TokenTree::Ident(_) if text == "input" => {
                // The ranges in it only refuse bad input, which no test has.
                tokens.next_if(|next| next.to_string() == "!");
                tokens.next_if(|next| matches!(next, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace));
            }
            TokenTree::Ident(_) if text == "use" => {
                tokens.find(|next| next.to_string() == ";");
            }
            TokenTree::Ident(_) => {
                let next = tokens.peek().map_or(String::new(), ToString::to_string);
                let is_variable = text.starts_with(char::is_lowercase)
                    && !next.starts_with(['(', '!', ':'])
                    && !NOT_VARIABLES.contains(&&*text);
                if is_variable {
                    found.add_name(&text, &bytes);
                }
            }
            TokenTree::Punct(mut last) => {
                while last.spacing() == Spacing::Joint
                    && let Some(TokenTree::Punct(next)) =
                        tokens.next_if(|next| matches!(next, TokenTree::Punct(_)))
                {
                    text.push(next.as_char());
                    bytes.end = next.span().byte_range().end;
                    last = next;
                }
            }
            _ => {}
        }
        let mut replacements = Vec::new();
        if let Ok(number) = text.replace('_', "").parse::<u64>() {
            replacements.push((number + 1).to_string());
            replacements.extend(number.checked_sub(1).map(|less| less.to_string()));
        }
        replacements
            .extend(SWAPS.iter().filter(|(from, _)| *from == text).map(|(_, to)| to.to_string()));
        for replacement in replacements {
            found.of_operators.push(Mutation { bytes: bytes.clone(), replacement });
        }
    }
}
