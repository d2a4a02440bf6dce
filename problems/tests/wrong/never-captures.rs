//! codeforces-1201e2 with the right side and the right route, and no thought of capturing.

mod race;

pub fn main() {
    race::play(race::Mistakes { never_captures: true, misses_its_start: false });
}
