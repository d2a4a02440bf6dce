//! Integers, straight from the buffer. Anything but the plain case is left for `str::parse`.

use crate::{Kind, Readable, Words};
use std::convert::TryFrom;
use std::io::BufRead;

pub trait Integer: TryFrom<i64> + Readable<Output = Self> {}

macro_rules! integers {
    ($($kind:ty)*) => { $(impl Integer for $kind {})* };
}
integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

#[doc(hidden)]
impl<T: Integer> Kind<T> {
    #[inline]
    pub fn read(words: &mut Words<impl BufRead>) -> T {
        match short_integer(words.bytes()) {
            Some((value, length, line_breaks)) => {
                words.consume(length);
                words.state.line_breaks += line_breaks;
                words.begin_value();
                value
            }
            None => T::read(words),
        }
    }

    /// Takes all that it can from each look at the buffer.
    pub fn row(words: &mut Words<impl BufRead>, places: impl Iterator) -> Vec<T> {
        let (count, mut values) = (places.size_hint().0, Vec::new());
        while values.len() < count {
            let (bytes, mut used, mut passed) = (words.bytes(), 0, 0);
            while let Some((value, length, line_breaks)) = short_integer(&bytes[used..]) {
                if values.len() + 1 == count {
                    break;
                }
                values.push(value);
                used += length;
                passed += line_breaks;
            }
            words.consume(used);
            words.state.line_breaks += passed;
            values.push(Self::read(words));
        }
        values
    }
}

/// A number of up to 18 digits after at most one separator, with the bytes and line breaks passed.
#[inline]
fn short_integer<T: Integer>(bytes: &[u8]) -> Option<(T, usize, usize)> {
    let (start, line_breaks) = match bytes.get(..24)? {
        [b' ', ..] => (1, 0),
        [b'\n', ..] => (1, 1),
        [b'\r', b'\n', ..] => (2, 1),
        _ => (0, 0),
    };
    let is_negative = bytes[start] == b'-';
    let first = start + usize::from(is_negative);
    let (mut end, mut size) = (first, 0);
    while end < first + 18 && bytes[end].is_ascii_digit() {
        size = size * 10 + i64::from(bytes[end] - b'0');
        end += 1;
    }
    if end == first || is_negative && size == 0 || !bytes[end].is_ascii_whitespace() {
        return None;
    }
    Some((T::try_from(if is_negative { -size } else { size }).ok()?, end, line_breaks))
}
