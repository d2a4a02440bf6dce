//! What only callers of an earlier release need. The crate's root gives each item its old path.

pub mod compare;
pub mod header;
pub mod samples;

use crate::case::{Data, TestCase};
use crate::check::Check;
use crate::difference::without_marks;
use crate::judges::Judges;
use crate::problem::Problem;
use crate::referee::{Outcome, Referee, Verdict};
use anyhow::Result;
use header::Header;
use samples::Case;
use std::path::Path;

#[doc(hidden)]
impl Referee {
    pub fn new(header: Header, id: &str, package: &Path, cache: &Path) -> Result<Referee> {
        Referee::with_rules(header.into(), id, package, cache)
    }

    pub fn judge(&self, program: &Path, case: &Case) -> Outcome {
        let [input, answer] = [&case.input, &case.answer].map(|file| file.clone().map(Data::File));
        self.trial(program, &TestCase::new(&case.name, input, answer)).outcome
    }

    /// Judges a case that is in memory. The program gets `input` byte for byte.
    pub fn judge_text(&self, program: &Path, input: &[u8], answer: &[u8]) -> Result<Outcome> {
        Ok(self.try_case(program, &TestCase::of_text("stress", input, Some(answer)))?.outcome)
    }

    /// The verdict on an output that was saved as a file, so that an editor's marks are forgiven.
    pub fn compare(&self, input: &[u8], output: &[u8], answer: &[u8]) -> (Verdict, String) {
        let is_exact = self.rules().check() == Check::Exact;
        self.verify(input, if is_exact { output } else { without_marks(output) }, answer)
    }
}

#[doc(hidden)]
impl Problem<'_> {
    pub fn header(&self) -> Result<Header> {
        Header::read(&self.source()?, &Judges::load(self.package.as_ref())?)
    }
}
