//! Mutants with a smaller depth, size or infinity.

use crate::mutant::{Mutant, Series};
use crate::tokens::{self, Token};
use anyhow::Result;
use itertools::Itertools;
use std::ops::Range;

/// A smaller number is part of a formula or a move, which the mutants of operators change.
const LEAST_SIZE: u64 = 5;
/// What people write for infinity.
const ROUND_NUMBERS: [u64; 3] = [100, 1000, 10_000];

pub fn all(source: &str) -> Result<Vec<Series>> {
    let source = &tokens::without_input_ranges(source)?;
    let tokens = tokens::flat(source)?;
    let mut found = Vec::new();
    let mut rest = &tokens[..];
    while !rest.is_empty() {
        let texts = rest.iter().take(4).map(|token| token.text.as_str()).collect_vec();
        let mut used = 1;
        if let ["const", name, ..] = texts[..] {
            let item = rest.split(|token| token.text == ";").next().unwrap_or(rest);
            if tokens.iter().filter(|token| token.text == name).count() == 1 {
                // It was a bound in an `input!`, and nothing else.
                used = item.len();
            } else {
                found.extend(of_formula(source, item));
            }
        } else if let Some((count, value)) = number(&texts) {
            used = count;
            if value >= LEAST_SIZE {
                found.push(of_number(
                    source,
                    rest[0].bytes.start..rest[count - 1].bytes.end,
                    value,
                ));
            }
        }
        rest = &rest[used..];
    }
    Ok(found)
}

/// The number that `texts` start with, such as `500`, `1 << 30` or `u8::MAX`: how many tokens it
/// has, and its value.
fn number(texts: &[&str]) -> Option<(usize, u64)> {
    let literal = |text: &str| text.replace('_', "").parse::<u64>().ok();
    match *texts {
        ["u8", ":", ":", "MAX"] => Some((4, u8::MAX.into())),
        // Half of this is below the largest value of any type that stands for infinity.
        [_, ":", ":", "MAX"] => Some((4, i32::MAX as u64)),
        [base, "<", "<", shift] if literal(shift).is_some() => {
            Some((4, literal(base)? << literal(shift)?))
        }
        _ => Some((1, literal(texts[0])?)),
    }
}

fn of_number(source: &str, bytes: Range<usize>, value: u64) -> Series {
    let smaller = ROUND_NUMBERS.into_iter().chain([value / 10, value / 2]);
    let smaller = smaller.filter(|new| (1..value).contains(new)).sorted().dedup();
    smaller.map(|new| Mutant::replacing(source, bytes.clone(), &new.to_string())).collect()
}

/// A tenth and a half of a `const` that is computed from another, such as the size of a table.
fn of_formula(source: &str, item: &[Token]) -> Option<Series> {
    let equals = item.iter().position(|token| token.text == "=")?;
    item[equals..]
        .iter()
        .find(|token| token.text.starts_with(char::is_uppercase) && token.text != "MAX")?;
    let start = item[equals].bytes.end + " ".len();
    let bytes = start..start + source[start..].find(';')?;
    let divided = |divisor| {
        let smaller = format!("({}) / {divisor}", &source[bytes.clone()]);
        Mutant::replacing(source, bytes.clone(), &smaller)
    };
    Some([10, 2].map(divided).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_shrink_and_the_bounds_of_input_do_not() {
        let source = "const FAR: i64 = 99; const DEPTH: i64 = 1 << 9; const SIZE: i64 = 2 * DEPTH; \
            fn main() { input! { x: i64 in 0..FAR } f(SIZE); }";
        let new =
            |mutant: &Mutant| mutant.change.split_once(':').unwrap().0.replace("line 1, ", "");
        let found = all(source).unwrap().iter().flatten().map(new).collect_vec();
        let expected = [
            "51 for 1 << 9",
            "100 for 1 << 9",
            "256 for 1 << 9",
            "(2 * DEPTH) / 10 for 2 * DEPTH",
            "(2 * DEPTH) / 2 for 2 * DEPTH",
        ];
        assert_eq!(found, expected);
    }
}
