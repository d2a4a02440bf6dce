//! Why the judge may still refuse a case that has passed here.

use super::bout::Bout;
use super::streams::{self, Who};
use crate::case::Data;
use crate::check::Check;
use crate::diff::final_blank_lines;
use crate::process::{self, Limits, Run};
use anyhow::Result;
use std::path::Path;

/// What Linux gives a program, unless the judge has asked for more.
const USUAL_STACK_MB: u64 = 8;

const DEEP_STACK: &str = "it uses over 8 MB of stack, which the judge may not allow; run it in\n\
    `std::thread::Builder::new().stack_size(256 << 20).spawn(..)`";
const BLANK_LINE: &str = "the output ends with a blank line that the answer lacks;\n\
    that is right only if the statement asks for one after each case";

/// The remarks on a `run` of `program` that has passed.
pub fn on_a_pass(
    bout: &Bout,
    program: &Path,
    input: &Data,
    run: &Run,
) -> Result<Vec<&'static str>> {
    let mut remarks = Vec::new();
    if bout.rules.stack_limit_mb.is_none() && needs_a_deep_stack(bout, program, input, run)? {
        remarks.push(DEEP_STACK);
    }
    // An answer that was pasted may have lost its blank line, so this is no PE.
    let minds_blank_lines = bout.rules.check() == Check::Presentation && bout.answer.is_some();
    let blank_lines = final_blank_lines(&run.output);
    if minds_blank_lines && blank_lines > 0 && blank_lines > final_blank_lines(&bout.answer()?) {
        remarks.push(BLANK_LINE);
    }
    Ok(remarks)
}

fn needs_a_deep_stack(bout: &Bout, program: &Path, input: &Data, run: &Run) -> Result<bool> {
    let (seen_kb, unseen_kb) = (run.usage.stack_kb.unwrap_or(0), run.usage.unseen_kb);
    if seen_kb > USUAL_STACK_MB << 10 {
        return Ok(true);
    }
    if seen_kb + unseen_kb <= USUAL_STACK_MB << 10 || bout.rules.interactor.is_some() {
        return Ok(false);
    }
    // It grew too quickly for us to see where, so try it on the usual stack.
    let limits = Limits { stack_mb: USUAL_STACK_MB, ..bout.limits };
    let ran = streams::run(&bout.rules, Who::Solution, process::solution(program)?, input, limits)?;
    Ok(ran.observed.run.has_overflowed_its_stack())
}
