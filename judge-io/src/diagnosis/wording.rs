//! The messages. The core calls an `explain_` function, and then `refuse`.

use super::state::Place;
use crate::reader::Reader;
use std::cell::RefCell;
use std::fmt::Debug;
use std::io::BufRead;
use std::str::{self, FromStr};

const LETTERS_SHOWN: usize = 40;

thread_local!(static MESSAGE: RefCell<String> = RefCell::default());

fn explain(place: Place, cause: &str) {
    MESSAGE.with(|message| message.replace(place.describe(cause)));
}

impl<R: BufRead> Reader<R> {
    pub(crate) fn refuse(&self) -> ! {
        (self.on_error)(&MESSAGE.with(|message| message.replace(String::new())))
    }

    pub(crate) fn explain_here(&self, cause: &str) {
        explain(self.diagnosis.place, cause);
    }

    pub(crate) fn explain_value(&self, cause: &str) {
        explain(self.diagnosis.mark, cause);
    }

    /// The latest word is not `what`.
    pub(crate) fn explain_expected(&self, what: &str) {
        self.explain_mismatch(self.diagnosis.mark, what, &String::from_utf8_lossy(&self.word));
    }

    /// The latest word is not a `T`.
    pub(crate) fn explain_type<T: FromStr>(&self)
    where
        T::Err: Debug,
    {
        let kind = std::any::type_name::<T>().rsplit("::").next().unwrap_or("");
        match self.text().parse::<T>() {
            Err(error) if !self.word.is_empty() => {
                self.explain_expected(&format!("as {} ({:?})", kind, error))
            }
            _ => self.explain_expected(&format!("as {}", kind)),
        }
    }

    pub(crate) fn explain_encoding(&self) {
        let valid = str::from_utf8(&self.word).map_or_else(|error| error.valid_up_to(), str::len);
        let mut place = self.diagnosis.mark;
        place.pass_letters(String::from_utf8_lossy(&self.word[..valid]).chars().count());
        explain(place, "the input is not UTF-8");
    }

    /// The `number`th row of a grid, just read, has a letter that is not allowed or a wrong length.
    pub(crate) fn explain_row(&self, row: &str, number: usize, letters: &str, cols: usize) {
        let mut place = self.diagnosis.mark;
        match row.char_indices().find(|&(_, it)| !it.is_ascii() || !letters.contains(it)) {
            Some((col, letter)) => {
                place.pass_letters(col);
                let what = format!("to hold only {:?}", letters);
                self.explain_mismatch(place, &what, &letter.to_string());
            }
            None => self.explain_expected(&format!("to have {} letters in row {}", cols, number)),
        }
    }

    fn explain_mismatch(&self, place: Place, what: &str, found: &str) {
        let found = match found.char_indices().nth(LETTERS_SHOWN) {
            Some((cut, _)) => format!("{:?}...", &found[..cut]),
            None if found.is_empty() => "the end of the input".into(),
            None => format!("{:?}", found),
        };
        explain(place, &format!("expected {} {}, found {}", self.name, what, found));
    }
}
