//! Integers, eight bytes at a time.
//!
//! The quick path takes only the plain case. Anything else, errors included, is left unread for
//! `str::parse` to decide.

use crate::kind::Kind;
use crate::range::parse_within;
use crate::reader::{AFTER_A_WORD, Reader};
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
        if let Some(value) = Self::quickly(reader, &range) {
            return value;
        }
        #[cfg(not(plain_io))]
        if let Some(Some(value)) = reader.relayed(|stdin| Self::quickly(stdin, &range)) {
            return value;
        }
        parse_within(reader, &range)
    }

    /// Takes all that it can from each look at the buffer.
    pub fn read_many(reader: &mut Reader<impl BufRead>, count: usize) -> Vec<T> {
        let mut values = Vec::new();
        while values.len() < count {
            let (bytes, mut used) = (reader.stream.arrived(), 0);
            while values.len() + 1 < count {
                match integer(&bytes[used..]) {
                    Some((value, _start, end)) => {
                        #[cfg(not(plain_io))]
                        reader.diagnosis.place.pass_number(&bytes[used..], _start, end);
                        values.push(value);
                        used += end;
                    }
                    None => break,
                }
            }
            reader.stream.consume(used);
            values.push(Self::read(reader));
        }
        values
    }

    #[inline(always)]
    fn quickly(reader: &mut Reader<impl BufRead>, range: &impl RangeBounds<T>) -> Option<T> {
        let bytes = reader.stream.arrived();
        let (value, _start, end) = integer(bytes).filter(|found| range.contains(&found.0))?;
        #[cfg(not(plain_io))]
        reader.diagnosis.mark_number(bytes, _start, end);
        reader.stream.consume(end);
        reader.indent = AFTER_A_WORD;
        Some(value)
    }
}

/// The integer after at most one separator, with its start and end, if all of it is in `bytes`.
#[inline(always)]
fn integer<T: Integer>(bytes: &[u8]) -> Option<(T, usize, usize)> {
    let window = bytes.get(..32)?;
    let start = match window {
        [b' ', ..] | [b'\n', ..] => 1,
        [b'\r', b'\n', ..] => 2,
        _ => 0,
    };
    // -1 at a minus sign, else 0. A comparison would become a branch, slow on random signs.
    let minus = T::try_from(-1).map_or(0, |_| (i64::from(window[start] ^ b'-') - 1) >> 8);
    let (magnitude, width) = number(&window[start..start + 24], minus)?;
    if !matches!(window[start + width], b' ' | b'\n' | b'\r' | b'\t') {
        return None;
    }
    Some((T::try_from((magnitude ^ minus) - minus).ok()?, start, start + width))
}

/// The magnitude and width of the number of 1 to 19 digits that 24 bytes start with.
///
/// After the xor a digit is 0 to 9, and adding 0x76 sets the top bit of anything larger. The sign
/// is blanked to a leading zero, so that no load has to wait for it.
#[inline(always)]
fn number(bytes: &[u8], minus: i64) -> Option<(i64, usize)> {
    const SCALE: [u64; 8] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000];
    let mut value = 0u64;
    for &at in &[0, 8, 16] {
        let word = u64::from_le_bytes(bytes[at..at + 8].try_into().ok()?) ^ 0x3030_3030_3030_3030;
        let word = if at == 0 { word & !u64::from(minus as u8) } else { word };
        let others = (word.wrapping_add(0x7676_7676_7676_7676) | word) & 0x8080_8080_8080_8080;
        if others != 0 {
            let count = others.trailing_zeros() as usize / 8;
            if !(1..=19).contains(&((at + count) as i64 + minus)) {
                break;
            }
            value = value * SCALE[count] + join(word << 8 << (56 - 8 * count));
            return Some((value.try_into().ok()?, at + count));
        }
        value = value.wrapping_mul(100_000_000).wrapping_add(join(word));
    }
    None
}

/// The value of eight digits, one to a byte, the first in the lowest. Three multiplications join
/// them in twos, fours and eights.
#[inline(always)]
fn join(ones: u64) -> u64 {
    let twos = (ones.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (twos.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    fours.wrapping_mul(10_000 << 32 | 1) >> 32
}
