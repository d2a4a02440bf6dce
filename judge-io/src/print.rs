//! Values to bytes, with integers four digits at a time.

use std::io::Write;

const EIGHT: u64 = 100_000_000;

/// What [`Output::line`](crate::Output::line) and [`Output::row`](crate::Output::row) take:
/// numbers, text and references to them. For any other `Display` type, use `writeln!`.
pub trait Print {
    /// Appends the value as `Display` shows it.
    fn print(&self, bytes: &mut Vec<u8>);

    /// Tells whether `print` is sure to leave `Output` alone, and so may have its buffer.
    #[doc(hidden)]
    fn is_built_in(&self) -> bool {
        false
    }
}

impl<T: Print + ?Sized> Print for &T {
    #[inline]
    fn print(&self, bytes: &mut Vec<u8>) {
        (**self).print(bytes);
    }

    fn is_built_in(&self) -> bool {
        (**self).is_built_in()
    }
}

macro_rules! print_displayed {
    ($($kind:ty)*) => {$(
        impl Print for $kind {
            fn print(&self, bytes: &mut Vec<u8>) {
                write!(bytes, "{}", self).expect("a Vec takes any bytes");
            }

            fn is_built_in(&self) -> bool {
                true
            }
        }
    )*};
}
print_displayed!(str String char bool f32 f64 i128);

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

            #[inline]
            fn is_built_in(&self) -> bool {
                true
            }
        }
    )*};
}
print_integers!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize);

/// Long division in 32-bit pieces, because dividing a `u128` is very slow on old compilers.
impl Print for u128 {
    fn print(&self, bytes: &mut Vec<u8>) {
        if self >> 64 == 0 {
            return print_digits(*self as u64, bytes);
        }
        let (mut head, mut rest) = (0, 0);
        for shift in &[96, 64, 32, 0] {
            rest = (rest % EIGHT) << 32 | u64::from((self >> shift) as u32);
            head = head << 32 | u128::from(rest / EIGHT);
        }
        u128::print(&head, bytes);
        bytes.extend_from_slice(&eight(rest % EIGHT).to_le_bytes());
    }

    fn is_built_in(&self) -> bool {
        true
    }
}

#[inline(always)]
fn print_digits(value: u64, bytes: &mut Vec<u8>) {
    if value < 10_000 {
        return print_head(four(value), 4, bytes);
    }
    if value < EIGHT {
        return print_head(eight(value), 8, bytes);
    }
    match value / EIGHT {
        head if head < 10_000 => print_head(four(head), 4, bytes),
        head if head < EIGHT => print_head(eight(head), 8, bytes),
        head => {
            print_head(four(head / EIGHT), 4, bytes);
            bytes.extend_from_slice(&eight(head % EIGHT).to_le_bytes());
        }
    }
    bytes.extend_from_slice(&eight(value % EIGHT).to_le_bytes());
}

/// Prints `count` digits without their leading zeros. Copying eight bytes and taking some back is
/// quicker than copying a varying number.
#[inline(always)]
fn print_head(digits: u64, count: usize, bytes: &mut Vec<u8>) {
    let zeros =
        (digits & 0x0f0f_0f0f_0f0f_0f0f | 1 << (8 * count - 1)).trailing_zeros() as usize / 8;
    let end = bytes.len() + count - zeros;
    bytes.extend_from_slice(&(digits >> (8 * zeros)).to_le_bytes());
    bytes.truncate(end);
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
