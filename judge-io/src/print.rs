//! Lines and rows, with integers eight digits at a time.

use crate::Output;
use std::io::Write;

impl Output {
    /// Prints a value and a line break.
    #[inline]
    pub fn line(&mut self, value: impl Print) {
        value.print(&mut self.text);
        self.text.push(b'\n');
        self.hand_over();
    }

    /// Prints values on one line, with a space between them and none after.
    pub fn row(&mut self, values: impl IntoIterator<Item = impl Print>) {
        for value in values {
            value.print(&mut self.text);
            self.text.push(b' ');
        }
        self.text.pop();
        self.line("");
    }
}

/// What [`Output::line`] and [`Output::row`] take: numbers, text and references to them. For any
/// other `Display` type, use `writeln!`.
pub trait Print {
    /// Appends the value as `Display` shows it.
    fn print(&self, bytes: &mut Vec<u8>);
}

impl<T: Print + ?Sized> Print for &T {
    fn print(&self, bytes: &mut Vec<u8>) {
        (**self).print(bytes);
    }
}

macro_rules! print_displayed {
    ($($kind:ty)*) => {$(
        impl Print for $kind {
            fn print(&self, bytes: &mut Vec<u8>) {
                write!(bytes, "{}", self).unwrap();
            }
        }
    )*};
}
print_displayed!(str String char bool f32 f64 i128 u128);

macro_rules! print_integers {
    ($($kind:ty)*) => {$(
        impl Print for $kind {
            #[inline]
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

/// The last eight digits are split in halves three times, all parts at once, until each has a
/// byte. A multiplication and a shift stand for each division, by 100 and by 10.
#[inline]
fn print_digits(value: u64, bytes: &mut Vec<u8>) {
    let (head, tail) = (value / 100_000_000, value % 100_000_000);
    let fours = (tail / 10_000) | (tail % 10_000) << 32;
    let hundreds = (fours * 10_486) >> 20 & 0x7f_0000_007f;
    let twos = hundreds | (fours - 100 * hundreds) << 16;
    let tens = (twos * 103) >> 10 & 0x000f_000f_000f_000f;
    let digits = tens | (twos - 10 * tens) << 8;
    let mut zeros = 0;
    match head {
        0 => zeros = (digits | 1 << 56).trailing_zeros() as usize / 8,
        1..=9 => bytes.push(b'0' + head as u8),
        _ => print_digits(head, bytes),
    }
    bytes.extend_from_slice(&((digits | 0x3030_3030_3030_3030) >> (8 * zeros)).to_le_bytes());
    bytes.truncate(bytes.len() - zeros);
}
