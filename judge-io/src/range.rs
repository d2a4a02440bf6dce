//! Values that have to lie in a range.

use crate::kind::Kind;
use crate::letters::is_blank;
use crate::reader::Reader;
use std::fmt::Debug;
use std::io::BufRead;
use std::ops::RangeBounds;
use std::str::FromStr;

/// The plain way to read a value in a range.
pub trait InRange<T: FromStr + PartialOrd> {
    /// Reads a word, and refuses it unless it parses to a value in `range`.
    fn within(reader: &mut Reader<impl BufRead>, range: impl RangeBounds<T> + Debug) -> T {
        parse_within(reader, &range)
    }
}

impl<T: FromStr + PartialOrd> InRange<T> for Kind<T> {}

pub fn parse_within<T: FromStr + PartialOrd>(
    reader: &mut Reader<impl BufRead>,
    range: &(impl RangeBounds<T> + Debug),
) -> T {
    if reader.scan(is_blank) {
        if let Some(value) = reader.text().parse().ok().filter(|value| range.contains(value)) {
            return value;
        }
    }
    #[cfg(not(plain_io))]
    reader.explain_expected(&format!("in {:?}", range));
    reader.refuse()
}
