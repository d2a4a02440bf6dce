//! What a stress test comes to.

use judge_kit::stress::Finding;

pub enum Hunted {
    DoesNotCompile,
    /// With the brute force's answer in it, if there is a brute force.
    Found {
        finding: Finding,
        has_answer: bool,
        /// A shorter input was found than the first that failed.
        is_shrunk: bool,
    },
    /// What the solution has been seen to do.
    Nothing(&'static str),
}

pub const AGREES: &str = "agrees with its brute force";
