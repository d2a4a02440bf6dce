//! proconio's traits and sources, under the same names.

use crate::letters::is_blank;
use crate::reader::Reader;
use std::fmt::Debug;
use std::io::{BufRead, BufReader};
use std::str::FromStr;

/// What `input! { from SOURCE, ... }` reads: a [`Reader`] or a reference to one.
pub trait Source<R: BufRead> {
    /// The reader itself.
    fn reader(&mut self) -> &mut Reader<R>;

    /// The next word, if there is one.
    fn next_token<'a>(&'a mut self) -> Option<&'a str>
    where
        R: 'a,
    {
        let reader = self.reader();
        if reader.scan(is_blank) { Some(reader.text()) } else { None }
    }

    /// The next word. Its absence is bad input.
    fn next_token_unwrap<'a>(&'a mut self) -> &'a str
    where
        R: 'a,
    {
        let reader = self.reader();
        reader.scan_word();
        reader.text()
    }

    /// Tells whether only blanks are left.
    #[allow(clippy::wrong_self_convention)]
    fn is_empty(&mut self) -> bool {
        Reader::is_empty(self.reader())
    }
}

impl<R: BufRead> Source<R> for Reader<R> {
    fn reader(&mut self) -> &mut Reader<R> {
        self
    }
}

impl<R: BufRead, S: Source<R>> Source<R> for &mut S {
    fn reader(&mut self) -> &mut Reader<R> {
        S::reader(self)
    }
}

/// A kind that [`input!`](crate::input) can read: any `FromStr` type, or a marker.
pub trait Readable {
    /// The value that reading gives.
    type Output;
    /// Reads one value.
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Self::Output;
}

impl<T: FromStr> Readable for T
where
    T::Err: Debug,
{
    type Output = T;
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> T {
        let reader = source.reader();
        if reader.scan(is_blank) {
            if let Ok(value) = reader.text().parse() {
                return value;
            }
        }
        #[cfg(not(plain_io))]
        reader.explain_type::<T>();
        reader.refuse()
    }
}

/// A kind that is known only at run time, read with `name: with VALUE`.
pub trait RuntimeReadable {
    /// The value that reading gives.
    type Output;
    /// Reads one value.
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Self::Output;
}

impl<'a> From<&'a str> for Reader<BufReader<&'a [u8]>> {
    fn from(text: &'a str) -> Self {
        Reader::new(BufReader::new(text.as_bytes()))
    }
}

/// proconio's source that reads everything at once. Here every source streams.
pub mod once {
    pub use crate::reader::Reader as OnceSource;
}

/// proconio's source that reads line by line.
pub mod line {
    pub use crate::reader::Reader as LineSource;
}

/// proconio's source that picks one of the other two.
pub mod auto {
    pub use crate::reader::Reader as AutoSource;
}
