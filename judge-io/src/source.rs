//! proconio's traits and sources, under the same names.

use crate::{NAME, Words};
pub use crate::{Readable, Source};
use std::io::{BufRead, BufReader};

/// Reads words from any `BufRead`.
///
/// ```
/// let mut source = judge_io::Reader::from("2\r\n10 20\r\n");
/// judge_io::input! { from &mut source, values: [u8] }
/// assert_eq!(values, [10, 20]);
/// assert!(source.is_empty());
/// ```
pub struct Reader<R>(Words<R>);

impl<R: BufRead> Reader<R> {
    /// Starts at the beginning of `input`.
    pub fn new(input: R) -> Self {
        Reader(Words { input, state: Default::default() })
    }

    /// Tells whether only blanks are left.
    pub fn is_empty(&mut self) -> bool {
        Words::is_empty(&mut self.0)
    }
}

impl<'a> From<&'a str> for Reader<BufReader<&'a [u8]>> {
    fn from(text: &'a str) -> Self {
        Reader::new(BufReader::new(text.as_bytes()))
    }
}

impl<R: BufRead> Source<R> for Reader<R> {
    fn words(&mut self) -> &mut Words<R> {
        &mut self.0
    }

    fn next_token(&mut self) -> Option<&str> {
        self.0.next_token()
    }
}

/// The source after `from`. It stands where a [`Turn`](crate::Turn) does for standard input.
#[doc(hidden)]
pub struct Given<S>(pub S);

impl<S> Given<S> {
    /// Reads the value of the variable `name`.
    pub fn read<R, T>(&mut self, name: &'static str, read: impl FnOnce(&mut Words<R>) -> T) -> T
    where
        R: BufRead,
        S: Source<R>,
    {
        NAME.with(|it| it.set(name));
        read(self.0.words())
    }
}

impl<R: BufRead, S: Source<R>> Source<R> for &mut S {
    fn words(&mut self) -> &mut Words<R> {
        S::words(self)
    }

    fn next_token(&mut self) -> Option<&str> {
        S::next_token(self)
    }
}

/// A kind that is known only at run time, read with `name: with VALUE`.
pub trait RuntimeReadable {
    /// The value that reading gives.
    type Output;
    /// Reads one value.
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Self::Output;
}

/// proconio's source that reads everything at once. Here every source streams.
pub mod once {
    pub use crate::Reader as OnceSource;
}

/// proconio's source that reads line by line.
pub mod line {
    pub use crate::Reader as LineSource;
}

/// proconio's source that picks one of the other two.
pub mod auto {
    pub use crate::Reader as AutoSource;
}
