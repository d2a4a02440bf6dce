//! Values that have to lie in a range.

use crate::kind::Kind;
use crate::reader::{Reader, is_blank};
use std::fmt::Debug;
use std::io::BufRead;
use std::ops::RangeBounds;
use std::str::FromStr;

/// The plain way to read a value in a range.
pub trait InRange<T: FromStr + PartialOrd> {
    /// Reads a word, and refuses it unless it parses to a value in `range`.
    fn within(reader: &mut Reader<impl BufRead>, range: impl RangeBounds<T> + Debug) -> T {
        match reader.scan(is_blank).parse() {
            Ok(value) if range.contains(&value) && !reader.word.is_empty() => value,
            _ => reader.expected(&format!("in {:?}", range)),
        }
    }
}

impl<T: FromStr + PartialOrd> InRange<T> for Kind<T> {}
