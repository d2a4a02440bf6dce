//! Old compilers print `-0.0` as `0.0`. Samples that run on today's Rust cannot show that.

use crate::judging::Plan;
use judge_kit::judges::Judge;
use judge_kit::version::Version;

const FIRST_TO_PRINT_IT: Version = Version::new(53);

/// It is only a guess, since every Rust prints -0.04 as `-0.0` under `{:.1}`.
pub fn warning(plan: &Plan, judge: &Judge) -> Option<String> {
    let rustc = judge.rustc.filter(|rustc| rustc.minor < FIRST_TO_PRINT_IT.minor)?;
    for case in &plan.cases {
        let Some(Ok(answer)) = case.answer.as_ref().map(|answer| answer.read()) else { continue };
        let answer = String::from_utf8_lossy(&answer);
        if let Some(zero) = answer.split_whitespace().find(|word| is_minus_zero(word)) {
            let name = &case.name;
            return Some(format!(
                "sample {name} has {zero}, and Rust {rustc} prints no minus before an exact zero"
            ));
        }
    }
    None
}

fn is_minus_zero(word: &str) -> bool {
    word.starts_with("-0") && word.parse() == Ok(0.0)
}
