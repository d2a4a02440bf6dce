//! Step 4: showing that a cut is the same program as the uncut text.
//!
//! A wrong cut may well compile: a call falls through to another `impl`, a `Drop` goes, a constant
//! in a pattern becomes a binding. So rustc compiles both, and the code that is reached is compared.

mod ir;

use crate::build::analyst::Analyst;
use crate::draft::Draft;
use crate::syntax::code::{Code, Edits};
use crate::syntax::tokens::Tokens;
use anyhow::Result;
use ir::Reached;
use judge_kit::judges::Edition;
use std::fs;
use std::sync::OnceLock;

/// Unoptimised, so that each function stays what was written, and with no code for unwinding.
const FLAGS: [&str; 7] = [
    "--emit=llvm-ir",
    "-Copt-level=0",
    "-Ccodegen-units=1",
    "-Cdebug-assertions=off",
    "-Cpanic=abort",
    "-Cno-prepopulate-passes",
    "--cap-lints=allow",
];

/// `dbg!` without its line and column.
const PLACELESS_DBG: &str = "
#[macro_export] macro_rules! placeless_dbg {
    () => { () };
    ($value:expr $(,)?) => { match $value { value => { ::std::eprintln!(\"{:#?}\", &value); value } } };
    ($($value:expr),+ $(,)?) => { ($($crate::placeless_dbg!($value)),+,) };
}";

pub enum Finding {
    Same,
    /// The cut is wrong, and this says how.
    Wrong(String),
    /// The uncut text does not compile, and this says why.
    Unknown(String),
}

pub struct Verifier<'a> {
    whole: &'a Draft,
    analyst: &'a Analyst<'a>,
    reference: OnceLock<Result<(Reached, Edition), String>>,
}

impl<'a> Verifier<'a> {
    pub fn new(whole: &'a Draft, analyst: &'a Analyst<'a>) -> Self {
        Verifier { whole, analyst, reference: OnceLock::new() }
    }

    /// The uncut text's code. It is made once, and may be begun on another thread.
    pub fn reference(&self) -> &Result<(Reached, Edition), String> {
        self.reference.get_or_init(|| {
            self.code_of(self.whole, &self.analyst.editions(self.whole))
                .unwrap_or_else(|error| Err(format!("{error:#}")))
        })
    }

    pub fn compare(&self, cut: &Draft) -> Result<Finding> {
        if cut.code.text == self.whole.code.text {
            return Ok(Finding::Same);
        }
        // The uncut text takes longer, and nearly always compiles under the first edition.
        let likeliest = self.analyst.editions(self.whole)[0];
        let mut code = self.code_of(cut, &[likeliest])?;
        let (reference, edition) = match self.reference() {
            Ok(reference) => reference,
            Err(why) => return Ok(Finding::Unknown(why.clone())),
        };
        if *edition != likeliest {
            code = self.code_of(cut, &[*edition])?;
        }
        Ok(match code {
            Err(why) => Finding::Wrong(format!("does not compile: {why}")),
            Ok((code, _)) => match reference.first_difference(&code) {
                Some(function) => {
                    Finding::Wrong(format!("is another program, from `{function}` on"))
                }
                None => Finding::Same,
            },
        })
    }

    fn code_of(
        &self,
        draft: &Draft,
        editions: &[Edition],
    ) -> Result<Result<(Reached, Edition), String>> {
        Ok(match self.analyst.compile(draft, editions, &FLAGS, without_places)? {
            Ok(done) => Ok((
                Reached::in_module(&fs::read_to_string(done.build.file("main.ll"))?),
                done.edition,
            )),
            Err(why) => Err(why),
        })
    }
}

/// A cut moves every line, so the macros that give one are made to give none.
fn without_places(draft: &Draft) -> Result<Code> {
    let (tokens, mut edits) = (Tokens::of(&draft.code.text)?, Edits::default());
    let is_hidden = |name| {
        tokens.words().any(|(at, _)| {
            tokens.starts(at, &["macro_rules", "!", name]) || tokens.starts(at, &["as", name])
        })
    };
    for name in ["line", "column", "dbg"].into_iter().filter(|name| !is_hidden(name)) {
        for (at, _) in tokens.words().filter(|&(at, word)| word == name && tokens.is_macro_call(at))
        {
            let mut first = at;
            while tokens.continues_path(first) {
                first -= 2;
            }
            first -= usize::from(tokens.before(first, 1) == "::");
            if name == "dbg" {
                edits.replace(tokens.span(first..at + 1), "crate::placeless_dbg");
            } else {
                edits.replace(tokens.span(first..tokens.skip(at + 2)), "0u32");
            }
        }
    }
    let mut code = draft.code.edit(edits);
    code.push(PLACELESS_DBG);
    Ok(code)
}
