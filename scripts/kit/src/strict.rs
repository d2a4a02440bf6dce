//! Reads an input to the letter, for a lesson's validator. This file is std only, since it is also
//! compiled into each validator.

use std::ops::RangeInclusive;
use std::panic::Location;

/// The error names the line, and what the task says of it.
pub type Checked<T = ()> = Result<T, String>;

/// The call of a validator's that reads a number, and which of that call's ranges is meant.
pub type Place = (&'static Location<'static>, usize);

/// Is told of each number that is read, and of the range that it has to be in.
pub type Watcher<'a> = &'a dyn Fn(Place, i64, RangeInclusive<i64>);

/// Takes an input line by line. Every line ends with LF, words have one space between them and
/// none around them, and a number is written as Rust prints it.
pub struct Strict<'a> {
    rest: &'a str,
    lines_read: usize,
    watcher: Watcher<'a>,
}

impl<'a> Strict<'a> {
    /// Checks that `validate` accepts `input`, and leaves none of it unread.
    pub fn check(input: &'a str, validate: impl FnOnce(&mut Strict<'a>) -> Checked) -> Checked {
        Strict::watch(input, validate, &|_, _, _| {})
    }

    /// The same, for a test of whether some inputs reach the task's bounds.
    pub fn watch(
        input: &'a str,
        validate: impl FnOnce(&mut Strict<'a>) -> Checked,
        watcher: Watcher<'a>,
    ) -> Checked {
        let mut strict = Strict { rest: input, lines_read: 0, watcher };
        validate(&mut strict)?;
        if strict.is_done() {
            Ok(())
        } else {
            Err(format!("line {}: expected the end of the input", strict.lines_read + 1))
        }
    }

    pub fn is_done(&self) -> bool {
        self.rest.is_empty()
    }

    /// Fails on the latest line unless `holds`.
    pub fn require(&self, holds: bool, expected: &str) -> Checked {
        if holds { Ok(()) } else { Err(self.expected(expected)) }
    }

    pub fn line(&mut self) -> Checked<&'a str> {
        self.lines_read += 1;
        let Some((line, rest)) = self.rest.split_once('\n') else {
            return Err(self.expected(if self.is_done() { "another line" } else { "a line end" }));
        };
        self.rest = rest;
        Ok(line)
    }

    /// Takes the next line only if it is `marker`.
    pub fn takes(&mut self, marker: &str) -> bool {
        self.rest.split_once('\n').is_some_and(|(line, _)| line == marker) && self.line().is_ok()
    }

    /// A line of any number of words.
    pub fn some_words(&mut self) -> Checked<Vec<&'a str>> {
        let words: Vec<&str> = self.line()?.split(' ').collect();
        self.require(!words.contains(&""), "words with one space between them")?;
        Ok(words)
    }

    /// A line of `N` words.
    pub fn words<const N: usize>(&mut self) -> Checked<[&'a str; N]> {
        let words = self.some_words()?;
        words.try_into().map_err(|_| self.expected(&format!("{N} on this line")))
    }

    /// A word of the latest line, as a number.
    #[track_caller]
    pub fn number(&self, word: &str, range: RangeInclusive<i64>) -> Checked<i64> {
        self.number_at((Location::caller(), 0), word, range)
    }

    /// A line of one number.
    #[track_caller]
    pub fn int(&mut self, range: RangeInclusive<i64>) -> Checked<i64> {
        Ok(self.ints([range])?[0])
    }

    /// A line with a number for each range.
    #[track_caller]
    pub fn ints<const N: usize>(&mut self, ranges: [RangeInclusive<i64>; N]) -> Checked<[i64; N]> {
        let words: [&str; N] = self.words()?;
        let mut numbers = [0; N];
        for (at, range) in ranges.into_iter().enumerate() {
            numbers[at] = self.number_at((Location::caller(), at), words[at], range)?;
        }
        Ok(numbers)
    }

    /// `rows` lines of `cols` numbers.
    #[track_caller]
    pub fn table(
        &mut self,
        rows: i64,
        cols: i64,
        range: RangeInclusive<i64>,
    ) -> Checked<Vec<Vec<i64>>> {
        let place = (Location::caller(), 0);
        let mut table = Vec::new();
        for _ in 0..rows {
            let words = self.some_words()?;
            self.require(words.len() as i64 == cols, &format!("{cols} on this line"))?;
            let row = words.iter().map(|word| self.number_at(place, word, range.clone()));
            table.push(row.collect::<Checked<_>>()?);
        }
        Ok(table)
    }

    /// `rows` lines of `cols` letters.
    pub fn grid(&mut self, rows: i64, cols: i64, letters: &str) -> Checked<Vec<Vec<char>>> {
        let mut grid = Vec::new();
        for _ in 0..rows {
            let row: Vec<char> = self.line()?.chars().collect();
            let is_right = row.len() as i64 == cols && row.iter().all(|&it| letters.contains(it));
            self.require(is_right, &format!("{cols} letters from {letters:?}"))?;
            grid.push(row);
        }
        Ok(grid)
    }

    fn number_at(&self, place: Place, word: &str, range: RangeInclusive<i64>) -> Checked<i64> {
        match word.parse::<i64>() {
            Ok(number) if range.contains(&number) && number.to_string() == word => {
                (self.watcher)(place, number, range);
                Ok(number)
            }
            _ => Err(self.expected(&format!("a number in {range:?}, found {word:.40}"))),
        }
    }

    fn expected(&self, what: &str) -> String {
        format!("line {}: expected {what}", self.lines_read)
    }
}
