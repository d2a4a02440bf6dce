//! A tour of any square board in linear time. The guide's chapter 7 has the argument.
//!
//! Each side is cut into one piece of 5 to 10 squares and then pieces of 6. The knight snakes
//! through the blocks, covering each one and then jumping into the next. Few blocks differ in size,
//! entry and exit, so each kind is searched once.

mod block;

use self::block::Block;
use crate::board::Board;
use crate::square::Square;
use std::ops::Range;

/// The visit numbers, from 0 and row by row, of a walk that covers a small `board` from `entry`
/// and ends one move from `next`, which lies outside it. Exponential at worst.
///
/// ```
/// use knights::{Board, Square, cover};
/// let visits = cover(Board::square(5), Square::at(0, 0), Square::at(0, 5)).unwrap();
/// assert_eq!((visits[0], visits.iter().max()), (0, Some(&24)));
/// ```
pub fn cover(board: Board, entry: Square, next: Square) -> Option<Vec<u32>> {
    Block { board, entry, next }.solve()
}

/// A walk from the top-left corner that visits every square once.
pub struct Tour {
    /// The rows that each row of blocks covers, and likewise the columns.
    pieces: Vec<Range<i64>>,
    /// Each kind of block, with its squares' visit numbers from 0.
    solved: Vec<(Block, Vec<u32>)>,
    /// For each block, row by row: its place in `solved`, and the visits made before it.
    blocks: Vec<(usize, u32)>,
}

impl Tour {
    /// A tour of the `side` x `side` board; `None` unless `side` is 1 or from 5 to 65,535.
    /// O(side^2) time, and half a byte a square.
    ///
    /// ```
    /// assert!(knights::Tour::new(4).is_none());
    /// assert!(knights::Tour::new(101).is_some());
    /// ```
    pub fn new(side: i64) -> Option<Tour> {
        if !matches!(side, 1 | 5..=65_535) {
            return None;
        }
        let first = side - (side - 5).max(0) / 6 * 6;
        let mut pieces: Vec<_> = (first..side).step_by(6).map(|cut| cut..cut + 6).collect();
        pieces.insert(0, 0..first);
        let count = pieces.len();
        let snake = |turn: usize| {
            let (row, col) = (turn / count, turn % count);
            (row, if row % 2 == 0 { col } else { count - 1 - col })
        };

        let (mut solved, mut blocks) = (Vec::new(), vec![(0, 0); count * count]);
        let (mut entry, mut visits) = (Square::at(0, 0), 0);
        for turn in 0..count * count {
            let (row, col) = snake(turn);
            let (rows, cols) = (&pieces[row], &pieces[col]);
            let board = Board { rows: rows.end - rows.start, cols: cols.end - cols.start };
            let after = visits + board.rows * board.cols;
            // Colours alternate, so the next entry is whichever of two squares has the right one.
            let shift = |row: i64, col: i64| (row + col + after) % 2;
            let door = |col: i64| Square::at(rows.start + shift(rows.start, col), col);
            let next = match snake(turn + 1) {
                (below, _) if below > row => {
                    Square::at(rows.end, cols.start + shift(rows.end, cols.start))
                }
                (_, beside) if beside > col => door(cols.end),
                _ => door(cols.start - 1),
            };
            let local =
                |square: Square| Square::at(square.row - rows.start, square.col - cols.start);
            let block = Block { board, entry: local(entry), next: local(next) };
            let kind = match solved.iter().position(|(known, _)| *known == block) {
                Some(kind) => kind,
                None => {
                    solved.push((block, block.solve()?));
                    solved.len() - 1
                }
            };
            blocks[row * count + col] = (kind, visits as u32);
            entry = next;
            visits = after;
        }
        Some(Tour { pieces, solved, blocks })
    }

    /// The visit numbers, from 0, of the squares in one row. O(side).
    ///
    /// # Panics
    /// If `row` is off the board.
    ///
    /// ```
    /// let tour = knights::Tour::new(5).unwrap();
    /// let mut visits: Vec<u32> = (0..5).flat_map(|row| tour.row(row)).collect();
    /// visits.sort();
    /// assert!(visits.into_iter().eq(0..25));
    /// ```
    pub fn row(&self, row: i64) -> impl Iterator<Item = u32> + '_ {
        let band =
            self.pieces.iter().position(|rows| rows.contains(&row)).expect("a row of the board");
        let (count, inner) = (self.pieces.len(), (row - self.pieces[band].start) as usize);
        self.blocks[band * count..][..count].iter().flat_map(move |&(kind, before)| {
            let (block, visits) = &self.solved[kind];
            let cols = block.board.cols as usize;
            visits[inner * cols..][..cols].iter().map(move |visit| before + visit)
        })
    }

    /// The pieces into which each side is cut. O(1).
    ///
    /// ```
    /// assert_eq!(knights::Tour::new(19).unwrap().pieces(), [0..7, 7..13, 13..19]);
    /// ```
    pub fn pieces(&self) -> &[Range<i64>] {
        &self.pieces
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Evidence that the boards which the tests solve hold every block of the larger ones.
    #[test]
    fn the_kinds_of_block_repeat_every_twelve_sides() {
        let kinds = |side| Tour::new(side).unwrap().solved;
        for side in 41..=76 {
            let (smaller, larger) = (kinds(side), kinds(side + 12));
            assert!(larger.iter().all(|kind| smaller.contains(kind)), "side {}", side);
        }
    }
}
