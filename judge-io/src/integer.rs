//! Integers, eight bytes at a time.
//!
//! The quick path takes only the plain case. Anything else, errors included, is left unread for
//! `str::parse` to decide.

use crate::kind::Kind;
use crate::range::InRange;
use crate::reader::Reader;
use std::convert::{TryFrom, TryInto};
use std::fmt::Debug;
use std::io::BufRead;
use std::ops::RangeBounds;
use std::str::FromStr;

pub trait Integer: FromStr + PartialOrd + Debug + TryFrom<i64> {
    const LEAST: Self;
    const MOST: Self;
}

macro_rules! integers {
    ($($kind:ty)*) => {$(
        impl Integer for $kind {
            const LEAST: Self = <$kind>::MIN;
            const MOST: Self = <$kind>::MAX;
        }
    )*};
}
integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

#[doc(hidden)]
impl<T: Integer> Kind<T> {
    #[inline(always)]
    pub fn read(reader: &mut Reader<impl BufRead>) -> T {
        Self::within(reader, T::LEAST..=T::MOST)
    }

    #[inline(always)]
    pub fn within(reader: &mut Reader<impl BufRead>, range: impl RangeBounds<T> + Debug) -> T {
        match Self::quickly(reader, &range) {
            Some(value) => value,
            None => Self::slowly(reader, range),
        }
    }

    #[cold]
    fn slowly(reader: &mut Reader<impl BufRead>, range: impl RangeBounds<T> + Debug) -> T {
        reader.is_empty();
        Self::quickly(reader, &range).unwrap_or_else(|| <Self as InRange<T>>::within(reader, range))
    }

    /// Reads at most one separator and a number of up to 19 digits, if all of it is in the buffer.
    #[inline(always)]
    fn quickly(reader: &mut Reader<impl BufRead>, range: &impl RangeBounds<T>) -> Option<T> {
        let window = reader.buffer.get(reader.start..reader.start + 32)?;
        let (gap, line, column) = match window {
            [b' ', ..] => (1, reader.line, reader.column + 1),
            [b'\n', ..] => (1, reader.line + 1, 1),
            [b'\r', b'\n', ..] => (2, reader.line + 1, 1),
            _ => (0, reader.line, reader.column),
        };
        let negative = T::try_from(-1).is_ok() && window[gap] == b'-';
        let first = gap + negative as usize;
        let (magnitude, digits) = number(&window[first..first + 24])?;
        let end = first + digits;
        if !matches!(window[end], b' ' | b'\n' | b'\r' | b'\t') {
            return None;
        }
        let value = T::try_from(magnitude * (1 - 2 * negative as i64)).ok()?;
        if !range.contains(&value) {
            return None;
        }
        reader.start += end;
        reader.mark = (line, column);
        reader.line = line;
        reader.column = column + end - gap;
        Some(value)
    }
}

/// The value and count of the digits that 24 bytes start with.
#[inline(always)]
fn number(bytes: &[u8]) -> Option<(i64, usize)> {
    const SCALE: [u64; 9] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000];
    let (high, count) = leading_digits(bytes[..8].try_into().ok()?);
    if count < 8 {
        return Some((high as i64, count)).filter(|_| count > 0);
    }
    let (middle, count) = leading_digits(bytes[8..16].try_into().ok()?);
    if count < 8 {
        return Some(((high * SCALE[count] + middle) as i64, 8 + count));
    }
    let (low, count) = leading_digits(bytes[16..].try_into().ok()?);
    if count > 3 {
        return None;
    }
    Some((i64::try_from((high * SCALE[8] + middle) * SCALE[count] + low).ok()?, 16 + count))
}

/// The value and count of the digits that eight bytes start with.
///
/// After the xor a digit is 0 to 9, and adding 0x76 sets the top bit of anything larger. The shift
/// drops what follows the digits, and three multiplications join them in twos, fours and eights.
#[inline(always)]
fn leading_digits(bytes: [u8; 8]) -> (u64, usize) {
    let word = u64::from_le_bytes(bytes) ^ 0x3030_3030_3030_3030;
    let others = (word.wrapping_add(0x7676_7676_7676_7676) | word) & 0x8080_8080_8080_8080;
    let count = others.trailing_zeros() / 8;
    let ones = word.checked_shl(64 - 8 * count).unwrap_or(0);
    let twos = (ones.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (twos.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    (fours.wrapping_mul(10_000 << 32 | 1) >> 32, count as usize)
}
