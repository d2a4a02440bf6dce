//! Mutants with a narrower type. One `i32` among `i64`s seldom compiles, so a type is changed
//! throughout a function, a file, or a file and the `knights` crate.

use crate::mutant::{Mutant, Series};
use crate::tokens::{self, Function};
use anyhow::Result;
use itertools::Itertools;
use std::ops::Range;

const WIDTHS: [u32; 4] = [8, 16, 32, 64];

/// The width of a number type such as `u32`.
fn width_of(name: &str) -> Option<u32> {
    match name.strip_prefix(['i', 'u', 'f'])? {
        "size" => Some(usize::BITS),
        bits => bits.parse().ok(),
    }
}

/// The type of the same kind as `name` that has `bits` bits.
fn resized(name: &str, bits: u32) -> String {
    format!("{}{bits}", &name[..1])
}

fn narrower_than(name: &str) -> impl Iterator<Item = u32> {
    WIDTHS.into_iter().filter(move |&bits| Some(bits) < width_of(name))
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Narrowing {
    /// One type gets this many bits.
    One(String, u32),
    /// So does each wider type, but for `usize`, which indices need.
    All(u32),
}

impl Narrowing {
    pub fn apply(&self, source: &str) -> Result<String> {
        self.apply_within(source, &(0..source.len()))
    }

    fn apply_within(&self, source: &str, bytes: &Range<usize>) -> Result<String> {
        let mut changed = source.to_owned();
        // From the end, so that the earlier tokens keep their places.
        for token in tokens::flat(source)?.into_iter().rev() {
            if bytes.contains(&token.bytes.start)
                && let Some(narrow) = self.replacement(&token.text)
            {
                changed.replace_range(token.bytes, &narrow);
            }
        }
        Ok(changed)
    }

    fn replacement(&self, token: &str) -> Option<String> {
        // A literal may end in its type, as `0u64` does.
        let name =
            token.trim_start_matches(|letter: char| letter.is_ascii_digit() || letter == '_');
        let digits = &token[..token.len() - name.len()];
        let (is_meant, bits) = match self {
            Narrowing::One(wide, bits) => (name == wide, *bits),
            Narrowing::All(bits) => (name != "usize" && width_of(name) > Some(*bits), *bits),
        };
        if is_meant { Some(format!("{digits}{}", resized(name, bits))) } else { None }
    }
}

/// Many of these do not compile.
pub fn all(source: &str) -> Result<Vec<Series>> {
    let source = &tokens::without_input_ranges(source)?;
    let words = tokens::flat(source)?.into_iter().map(|token| token.text).unique().collect_vec();
    let functions = tokens::functions(source)?;

    let mut found = Vec::new();
    for wide in words.iter().filter(|word| width_of(word).is_some()) {
        found.push(within(source, wide, "the file", &(0..source.len()))?);
        for function in &functions {
            found.push(within(source, wide, &function.name, &function.bytes)?);
        }
    }
    found.extend(functions.iter().map(|function| of_result(source, function)));
    if source.contains("use knights::") {
        found.push(with_the_library(source)?);
    }
    if words.iter().any(|word| word == "Distances") {
        found.push(of_distances(source));
    }
    Ok(found)
}

fn within(source: &str, wide: &str, place: &str, bytes: &Range<usize>) -> Result<Series> {
    let mut series = Vec::new();
    for bits in narrower_than(wide) {
        let changed = Narrowing::One(wide.into(), bits).apply_within(source, bytes)?;
        if changed != source {
            series.push(Mutant::new(
                format!("{} for {wide} in {place}", resized(wide, bits)),
                changed,
            ));
        }
    }
    Ok(series)
}

/// The function's result is cast to a narrower type and back. This compiles even for a `usize`.
fn of_result(source: &str, function: &Function) -> Series {
    let signature = &source[function.bytes.start..function.body.start];
    let Some((_, wide)) = signature.trim_end().rsplit_once("-> ") else { return Vec::new() };
    let mut series = Vec::new();
    for bits in narrower_than(wide) {
        let (narrow, body) = (resized(wide, bits), &source[function.body.clone()]);
        // The closure keeps a `return` from going round the cast.
        let cast = format!("{{ (|| -> {wide} {body})() as {narrow} as {wide} }}");
        let mut changed = source.to_owned();
        changed.replace_range(function.body.clone(), &cast);
        series.push(Mutant::new(format!("{narrow} for the result of {}", function.name), changed));
    }
    series
}

fn with_the_library(source: &str) -> Result<Series> {
    let mut series = Vec::new();
    // With 8 bits, `knights` does not compile.
    for bits in [16, 32] {
        let narrowing = Narrowing::All(bits);
        series.push(Mutant {
            change: format!("{bits} bits for all but usize, in knights too"),
            source: narrowing.apply(source)?,
            library: Some(narrowing),
        });
    }
    Ok(series)
}

/// `knights::Distances` keeps its table in `i32`.
fn of_distances(source: &str) -> Series {
    let mutant = |bits| Mutant {
        change: format!("i{bits} for i32 in knights::Distances"),
        source: source.into(),
        library: Some(Narrowing::One("i32".into(), bits)),
    };
    narrower_than("i32").map(mutant).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_type_is_narrowed_in_literals_too_and_not_in_names() {
        let source = "let if64: (u64, i32, usize, u8) = (0u64, 1, 2, 3);";
        let one = Narrowing::One("u64".into(), 32).apply(source).unwrap();
        assert_eq!(one, "let if64: (u32, i32, usize, u8) = (0u32, 1, 2, 3);");
        let all = Narrowing::All(16).apply(source).unwrap();
        assert_eq!(all, "let if64: (u16, i16, usize, u8) = (0u16, 1, 2, 3);");
    }
}
