//! The parts of the first line of an `impl`.
//!
//! ```text
//! impl<T: Copy> ops::Add<Grid<T>> for Grid<T> where T: Sum { ... }
//!      ^        ^^^^^^^^
//!  parameters  trait_path^^^^^^^^^^^^^^^^^^^^^ types
//! ```

use super::outline::{ItemId, Outline};
use super::tokens::At;
use std::ops::Range;

pub struct ImplLine<'a> {
    pub parameters: Vec<&'a str>,
    /// Empty if it implements no trait.
    pub trait_path: Range<At>,
    /// The trait's arguments, and the type that it is for.
    pub types: Range<At>,
}

impl<'a> ImplLine<'a> {
    pub fn of(outline: &'a Outline, block: ItemId) -> ImplLine<'a> {
        let (keyword, tokens) = (outline[block].keyword, &outline.tokens);
        let body = outline[block].body.unwrap_or(keyword);

        // The words that are not between angle brackets.
        let (mut words, mut depth) = (Vec::new(), 0);
        for at in tokens.outer(keyword + 1..body) {
            match tokens.text(at) {
                "<" => depth += 1,
                ">" => depth -= 1,
                _ if depth == 0 => words.push(at),
                _ => {}
            }
        }
        let find = |word: &str| words.iter().copied().find(|&at| tokens.text(at) == word);
        let start = words.first().copied().unwrap_or(keyword);
        let end = find("where").unwrap_or(body);
        let trait_end = match find("for") {
            Some(split) if split < end => {
                (start..split).find(|&at| tokens.text(at) == "<").unwrap_or(split)
            }
            _ => start,
        };

        let mut parameters = Vec::new();
        for at in keyword..start {
            let starts_one = ["<", ",", "const"].contains(&tokens.before(at, 1));
            if starts_one && [":", ",", ">"].contains(&tokens.text(at + 1)) {
                parameters.push(tokens.name(at));
            }
        }
        ImplLine { parameters, trait_path: start..trait_end, types: trait_end..end }
    }

    /// The trait and the types together.
    pub fn names(&self) -> Range<At> {
        self.trait_path.start..self.types.end
    }
}
