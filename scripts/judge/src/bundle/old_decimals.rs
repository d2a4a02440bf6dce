//! Old compilers print some decimals differently, such as `-0.0` as `0.0`.

use crate::judging::Plan;
use judge_kit::judges::Judge;
use judge_kit::version::Version;

const FIRST_TO_PRINT_IT: Version = Version::new(53);

/// What to say of a sample that gets WA when `rustc` has built it.
pub fn possible_cause(rustc: Version) -> Option<String> {
    if rustc.minor >= FIRST_TO_PRINT_IT.minor {
        return None;
    }
    Some(format!(
        "it was built with Rust {rustc}. If `judge test` passes it, look at its decimals:\n\
         that Rust prints -0.0 as `0.0`, and 0.5 under `{{:.0}}` as `1`"
    ))
}

/// For samples that run on today's Rust, and so cannot show it. It is only a guess, since
/// every Rust prints -0.04 as `-0.0` under `{:.1}`.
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
