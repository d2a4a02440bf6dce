//! What several knight problems share, one idea to a module. Safe, std-only Rust 1.48, no I/O.
//!
//! ```
//! use knights::{Board, distance};
//! let (a1, h8) = ("a1".parse().unwrap(), "h8".parse().unwrap());
//! assert_eq!(distance(Board::CHESS, a1, h8), Some(6));
//! ```

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod board;
mod formula;
mod forward;
mod matching;
mod matrix;
mod reach;
mod search;
mod square;
mod tour;

pub use self::board::{Board, find};
pub use self::formula::{distance, plane_distance};
pub use self::forward::forward_moves;
pub use self::matching::maximum_matching;
pub use self::matrix::MatrixPowers;
pub use self::reach::reach;
pub use self::search::Distances;
pub use self::square::{MOVES, Square};
pub use self::tour::{Tour, cover};
