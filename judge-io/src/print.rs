//! Values to bytes, with integers eight digits at a time.

use std::io::Write;

/// What [`Output::line`](crate::Output::line) and [`Output::row`](crate::Output::row) take:
/// numbers, text and references to them. For any other `Display` type, use `writeln!`.
pub trait Print {
    /// Appends the value as `Display` shows it.
    fn print(&self, bytes: &mut Vec<u8>);
}

impl<T: Print + ?Sized> Print for &T {
    #[inline]
    fn print(&self, bytes: &mut Vec<u8>) {
        (**self).print(bytes);
    }
}

macro_rules! print_displayed {
    ($($kind:ty)*) => {$(
        impl Print for $kind {
            fn print(&self, bytes: &mut Vec<u8>) {
                write!(bytes, "{}", self).expect("a Vec takes any bytes");
            }
        }
    )*};
}
print_displayed!(str String char bool f32 f64 i128 u128);

macro_rules! print_integers {
    ($($kind:ty)*) => {$(
        impl Print for $kind {
            #[inline(always)]
            fn print(&self, bytes: &mut Vec<u8>) {
                let value = *self as i128;
                if <$kind>::MIN != 0 {
                    // No branch on the sign, which the processor could not predict.
                    bytes.push(b'-');
                    bytes.truncate(bytes.len() - (value >= 0) as usize);
                }
                print_digits(value.abs() as u64, bytes);
            }
        }
    )*};
}
print_integers!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize);

#[inline(always)]
fn print_digits(value: u64, bytes: &mut Vec<u8>) {
    const EIGHT: u64 = 100_000_000;
    if value < EIGHT {
        return print_head(value, bytes);
    }
    if value < EIGHT * EIGHT {
        print_head(value / EIGHT, bytes);
    } else {
        print_head(value / EIGHT / EIGHT, bytes);
        bytes.extend_from_slice(&ascii(spread(value / EIGHT % EIGHT)));
    }
    bytes.extend_from_slice(&ascii(spread(value % EIGHT)));
}

/// Prints a value below 10^8 without its leading zeros.
#[inline(always)]
fn print_head(value: u64, bytes: &mut Vec<u8>) {
    let digits = spread(value);
    let zeros = (digits | 1 << 56).trailing_zeros() as usize / 8;
    bytes.extend_from_slice(&ascii(digits >> (8 * zeros)));
    bytes.truncate(bytes.len() - zeros);
}

/// The eight digits of a value below 10^8, one to a byte, the first in the lowest.
///
/// Each step halves every group of digits at once; multiplying and shifting divides by 100, then
/// by 10.
#[inline(always)]
fn spread(value: u64) -> u64 {
    let fours = (value / 10_000) | (value % 10_000) << 32;
    let high = ((fours * 10_486) >> 20) & 0x0000_007f_0000_007f;
    let twos = high | (fours - high * 100) << 16;
    let high = ((twos * 103) >> 10) & 0x000f_000f_000f_000f;
    high | (twos - high * 10) << 8
}

#[inline(always)]
fn ascii(digits: u64) -> [u8; 8] {
    (digits | 0x3030_3030_3030_3030).to_le_bytes()
}
