//! The hint that a problem with several right answers needs a checker.

use crate::files::{self, Change};
use crate::find::Problem;
use crate::report;
use judge_kit::fingerprint::Fingerprint;

const HINT: &str = "if the statement allows several right answers, a checker can judge them:
put `//! - compare: checker` in the header, and test again to see how";

/// Most such outputs are simply wrong, so a solution gets the hint on one run only.
pub fn give_once(problem: &Problem) {
    let name = Fingerprint::of_path(&problem.source).short();
    let record = problem.cache().join("checker-mentioned").join(name);
    // An attempt is judged by its lesson's rules, which have a checker if they need one.
    if problem.lesson.is_some() || record.exists() {
        return;
    }
    report::note(HINT);
    // Without the record, the hint only comes again.
    let _ = files::apply(&record, Change::Edit(b""));
}
