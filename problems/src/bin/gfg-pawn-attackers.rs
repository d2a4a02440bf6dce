//! # Count Knights that can attack a given pawn
//!
//! - judge: geeksforgeeks
//! - technique: coordinate gaps
//! - complexity: O(n)
//! - time-limit: 1 s
//! - memory-limit: 256 MB
//! - lesson: 1.2
//!
//! Some knights and one pawn stand on a board with no edges. How many of the knights attack the
//! pawn?
//!
//! Input: The number of knights n, then n lines `x y`, then the pawn's `x y`. The source has no
//! format, so this one is ours.
//!
//! Output: The number of knights that attack the pawn.
//!
//! Constraints: None are stated; take n from 0 to 10^5, and coordinates within +-10^9. Pieces may
//! share a square.
//!
//! ## Example
//!
//! ```text
//! 4
//! 0 4
//! 4 5
//! 1 4
//! 3 1
//! 2 3
//! ```
//!
//! ```text
//! 2
//! ```
//!
//! ## Editorial
//!
//! Each knight can be tested by itself: it attacks the pawn when its gaps to the pawn are 1 and 2,
//! in either order. `Square::attacks` is that test, as beecrowd-2808 writes it out.
//!
//! Pitfall: testing whether the product of the gaps is 2 overflows far from the origin, and can
//! wrap round to exactly 2.
//!
//! Guide: docs/guide/1-moves.md

use judge_io::input;
use knights::Square;

const FAR: i64 = 1_000_000_000_000_000_000;

fn main() {
    input! { n: usize }
    let knights: Vec<Square> = (0..n).map(|_| read_square()).collect();
    let pawn = read_square();
    println!("{}", knights.iter().filter(|knight| knight.attacks(pawn)).count());
}

fn read_square() -> Square {
    input! { x: i64 in -FAR..=FAR, y: i64 in -FAR..=FAR }
    Square::at(x, y)
}
