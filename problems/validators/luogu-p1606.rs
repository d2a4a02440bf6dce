//! A pond with one start and one goal, whose answer fits in an i64.

mod common;

use judge_kit::strict::{Checked, Strict};
use std::collections::HashMap;
use std::collections::HashSet;

pub fn validate(input: &mut Strict) -> Checked {
    let [rows, cols] = input.ints([1..=30, 1..=30])?;
    let pond = input.table(rows, cols, 0..=4)?;
    let (starts, goals) = (common::find(&pond, 3), common::find(&pond, 4));
    input.require(starts.len() == 1 && goals.len() == 1, "one 3 and one 4")?;
    input.require(sets(&pond, starts[0], goals[0]) <= i64::MAX as u128, "fewer than 2^63 sets")
}

/// Counts the smallest sets of new pads, by adding one pad in each round.
fn sets(pond: &[Vec<i64>], start: common::Square, goal: common::Square) -> u128 {
    let mut level = HashMap::from([(start, 1u128)]);
    let mut seen = HashSet::from([start]);
    while !level.is_empty() && !level.contains_key(&goal) {
        let mut next_level = HashMap::new();
        for (square, ways) in level {
            let pads = common::reached(square, |pad| common::cell(pond, pad) == Some(1));
            let landings: HashSet<_> = pads.into_iter().flat_map(common::jumps).collect();
            for next in landings {
                if matches!(common::cell(pond, next), Some(0 | 4)) && !seen.contains(&next) {
                    let total: &mut u128 = next_level.entry(next).or_default();
                    *total = total.saturating_add(ways);
                }
            }
        }
        seen.extend(next_level.keys());
        level = next_level;
    }
    level.get(&goal).copied().unwrap_or(0)
}
