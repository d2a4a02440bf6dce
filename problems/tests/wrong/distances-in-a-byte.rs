//! beecrowd-1513 with its table of distances between the pawns in `u8`.

mod round_trip;

pub fn main() {
    round_trip::solve(1_000_000_000, |moves| (moves as u8).into());
}
