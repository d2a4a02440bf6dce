//! Picks the way to read a kind.
//!
//! Stable Rust cannot specialise a trait for integers. But an inherent function wins over a
//! trait's function of the same name wherever its bounds hold, so `Kind::<T>::read` and its kin
//! are the quick ones of `integer.rs` for an integer, and a trait's otherwise.

use crate::reader::Reader;
use crate::source::{Readable, RuntimeReadable, Source};
use std::io::BufRead;

/// Carries the functions that read a `T`.
pub struct Kind<T>(T);

impl<T: Readable> Readable for Kind<T> {
    type Output = T::Output;
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> T::Output {
        T::read(source)
    }
}

/// The plain way to read a `Vec`.
pub trait Many<T: Readable> {
    /// Reads `count` values.
    fn read_many(reader: &mut Reader<impl BufRead>, count: usize) -> Vec<T::Output> {
        let mut values = Vec::new();
        for _ in 0..count {
            values.push(T::read(reader));
        }
        values
    }
}

impl<T: Readable> Many<T> for Kind<T> {}

/// Reads the kind `with VALUE`.
pub fn read_with<K: RuntimeReadable>(reader: &mut Reader<impl BufRead>, kind: K) -> K::Output {
    kind.read(reader)
}
