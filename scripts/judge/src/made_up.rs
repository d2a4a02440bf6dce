//! Limits that Competitive Companion sends for a site whose pages give none. CPH stores them too.

use judge_kit::judges::Judge;
use judge_kit::rules::Rules;
use std::time::Duration;

const MEMORY_MB: [(&str, u64); 4] =
    [("beecrowd", 1024), ("codechef", 256), ("jutge", 1024), ("uva", 32)];
const TIME: (&str, Duration) = ("jutge", Duration::from_secs(1));

pub fn drop_limits(rules: &mut Rules, judge: Option<&Judge>) {
    let Some(judge) = judge else { return };
    rules.memory_limit_mb.take_if(|limit| MEMORY_MB.contains(&(&judge.name, *limit)));
    rules.time_limit.take_if(|limit| (&*judge.name, *limit) == TIME);
}
