//! Values to bytes, with integers four digits at a time.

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
                if (*self as i128) < 0 {
                    bytes.push(b'-');
                }
                print_digits((*self as i128).abs() as u64, bytes);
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
        bytes.extend_from_slice(&eight(value / EIGHT % EIGHT).to_le_bytes());
    }
    bytes.extend_from_slice(&eight(value % EIGHT).to_le_bytes());
}

/// Prints a value below 10^8 without its leading zeros.
#[inline(always)]
fn print_head(value: u64, bytes: &mut Vec<u8>) {
    let digits = if value < 10_000 { four(value) << 32 } else { eight(value) };
    let zeros = (digits & 0x0f0f_0f0f_0f0f_0f0f | 1 << 56).trailing_zeros() as usize / 8;
    bytes.extend_from_slice(&(digits >> (8 * zeros)).to_le_bytes());
    bytes.truncate(bytes.len() - zeros);
}

/// The eight ASCII digits of a value below 10^8, the first in the lowest byte.
#[inline(always)]
fn eight(value: u64) -> u64 {
    four(value / 10_000) | four(value % 10_000) << 32
}

/// The same for a value below 10^4.
#[inline(always)]
fn four(value: u64) -> u64 {
    static DIGITS: [u32; 10_000] = {
        // Each entry is an earlier one, moved down a byte, with one more digit.
        let (mut table, mut n) = ([0x3030_3030; 10_000], 1);
        while n < 10_000 {
            table[n] = table[n / 10] >> 8 | (0x30 + n as u32 % 10) << 24;
            n += 1;
        }
        table
    };
    DIGITS[value as usize].into()
}
