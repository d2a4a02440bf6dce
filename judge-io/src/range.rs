//! Values that have to lie in a range.

use crate::marker::Usize1;
use crate::{Kind, refuse};
use std::fmt::Debug;
use std::ops::RangeBounds;

#[doc(hidden)]
impl<T: std::str::FromStr + PartialOrd + Debug> Kind<T> {
    #[inline]
    pub fn within(range: impl RangeBounds<T> + Debug, value: T) -> T {
        if !range.contains(&value) {
            refuse(&format!("{:?}", value), &format!("not in {:?}", range));
        }
        value
    }
}

impl Kind<Usize1> {
    /// The range is of the number as it was written.
    pub fn within(range: impl RangeBounds<usize> + Debug, value: usize) -> usize {
        Kind::<usize>::within(range, value + 1) - 1
    }
}
