//! `type_name::<T>()` and `TypeId::of::<T>()`, where they have become constants.
//!
//! std and the judge's crates are optimised, so their generic functions hold the values in place of
//! the calls. Both values depend on the crate that `T` is in: `mylib::Mint` is `main::mylib::Mint`
//! in a bundle.

use super::Symbol;
use super::program::without_modules;

/// This tells a hash from an ordinary number: only one hash in two billion has so many leading
/// zeros.
const LEADING_ZEROS: u32 = 32;

/// A string constant that has a path in it.
pub struct TypeName<'a> {
    /// In bytes, as the IR writes that number.
    pub length: &'a str,
    text: &'a str,
}

impl<'a> TypeName<'a> {
    /// The constant is written as `@name = constant [11 x i8] c"mylib::Mint"`.
    pub fn of(symbol: Symbol<'a>) -> Option<TypeName<'a>> {
        let constant = symbol.definition.filter(|text| text.starts_with('@'))?;
        let (head, rest) = constant.split_once(" x i8] c\"")?;
        let (text, _) = rest.split_once('"')?;
        let (_, length) = head.rsplit_once('[')?;
        if text.contains("::") && !head.contains("ptr") {
            Some(TypeName { length, text })
        } else {
            None
        }
    }

    pub fn names_the_same_type(&self, other: &TypeName) -> bool {
        without_modules(self.text) == without_modules(other.text)
    }
}

/// Tells whether the last of these words is the hash in a `TypeId`. That is written as one `i128`,
/// or as two pointers that are each `inttoptr (i64 ...)`.
pub fn ends_with_a_type_id(words: &[&str]) -> bool {
    let (hash, bits) = match words {
        [.., "i128", hash] => (hash, 128),
        [.., "inttoptr", "(", "i64", hash] => (hash, 64),
        _ => return false,
    };
    let least = 1 << (bits - LEADING_ZEROS);
    hash.parse().is_ok_and(|hash: i128| hash.unsigned_abs() >= least)
}
