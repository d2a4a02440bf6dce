//! beecrowd-1513 with 1000 for infinity, as if no round trip on 100 x 100 were longer.

mod round_trip;

pub fn main() {
    round_trip::solve(1000, |moves| moves);
}
