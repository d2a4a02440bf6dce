//! Picks the way to read a kind.
//!
//! Stable Rust cannot specialise a trait for integers. But an inherent function wins over a
//! trait's function of the same name wherever its bounds hold, so `Kind::<T>::read` and
//! `Kind::<T>::within` are the quick ones of `integer.rs` for an integer, and a trait's otherwise.

use crate::source::{Readable, Source};
use std::io::BufRead;

/// Carries the functions that read a `T`.
pub struct Kind<T>(T);

impl<T: Readable> Readable for Kind<T> {
    type Output = T::Output;
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> T::Output {
        T::read(source)
    }
}
