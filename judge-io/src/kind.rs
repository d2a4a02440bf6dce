//! Picks the way to read a kind.
//!
//! Stable Rust cannot specialise a trait for integers. But an inherent function wins over a
//! trait's function of the same name wherever its bounds hold, so `Kind::<T>::read` and
//! `Kind::<T>::within` are the quick ones in `integer.rs` for an integer, and these otherwise.

use crate::reader::{Reader, is_blank};
use crate::source::{Readable, Source};
use std::fmt::Debug;
use std::io::BufRead;
use std::ops::RangeBounds;
use std::str::FromStr;

/// Carries the functions that read a `T`.
pub struct Kind<T>(T);

impl<T: Readable> Readable for Kind<T> {
    type Output = T::Output;
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> T::Output {
        T::read(source)
    }
}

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
