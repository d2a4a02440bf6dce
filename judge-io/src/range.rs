//! Values that have to lie in a range.

use crate::marker::Usize1;
use crate::{Readable, Words};
use std::fmt::Debug;
use std::io::BufRead;
use std::ops::RangeBounds;
use std::str::FromStr;

/// A kind whose values can be compared with a range.
pub trait Ranged: Readable {
    /// Tells whether the value, as the input has it, is in the range.
    fn is_in(value: &Self::Output, range: &impl RangeBounds<Self::Output>) -> bool;
}

impl<T: FromStr + PartialOrd> Ranged for T
where
    T::Err: Debug,
{
    fn is_in(value: &T, range: &impl RangeBounds<T>) -> bool {
        range.contains(value)
    }
}

impl Ranged for Usize1 {
    fn is_in(value: &usize, range: &impl RangeBounds<usize>) -> bool {
        range.contains(&(value + 1))
    }
}

/// Reads a value, and refuses it outside the range.
pub fn within<K: Ranged, B, R: BufRead>(range: B, words: &mut Words<R>) -> K::Output
where
    B: RangeBounds<K::Output> + Debug,
{
    let value = K::read(words);
    if !K::is_in(&value, &range) {
        words.refuse(&format!("not in {:?}", range));
    }
    value
}
