//! codeforces-1201e2 with no thought of starting on the opponent's goal.

mod race;

pub fn main() {
    race::play(race::Mistakes { never_captures: false, misses_its_start: true });
}
