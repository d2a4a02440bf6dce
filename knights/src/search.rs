//! Shortest paths around blocked squares, by breadth-first search.

use crate::board::Board;
use crate::square::Square;
use std::collections::VecDeque;

const UNSEEN: i32 = -1;
const BLOCKED: i32 = -2;

/// The fewest moves from one square to every other.
pub struct Distances {
    board: Board,
    moves: Vec<i32>,
}

impl Distances {
    /// Searches from `start`, never landing on a `blocked` square. O(rows x cols) time, and four
    /// bytes a square.
    ///
    /// # Panics
    /// If `start` or a blocked square is off the board.
    ///
    /// ```
    /// use knights::{Board, Distances, Square};
    /// let blocked = [Square::at(1, 2)];
    /// let distances = Distances::new(Board::square(3), Square::at(0, 0), &blocked);
    /// assert_eq!(distances.to(Square::at(2, 0)), Some(6));
    /// ```
    pub fn new(board: Board, start: Square, blocked: &[Square]) -> Distances {
        assert!(board.contains(start) && blocked.iter().all(|&square| board.contains(square)));
        let mut moves = vec![UNSEEN; (board.rows * board.cols) as usize];
        for &square in blocked {
            moves[board.index(square)] = BLOCKED;
        }
        Distances::search(board, start, moves)
    }

    /// As [`new`](Distances::new), landing only on squares that are free.
    ///
    /// ```
    /// use knights::{Board, Distances, Square};
    /// let distances = Distances::through(Board::CHESS, Square::at(0, 0), |square| square.row < 2);
    /// assert_eq!(distances.to(Square::at(0, 4)), Some(2));
    /// ```
    pub fn through(board: Board, start: Square, is_free: impl Fn(Square) -> bool) -> Distances {
        assert!(board.contains(start));
        let mut moves = Vec::with_capacity((board.rows * board.cols) as usize);
        board
            .squares()
            .for_each(|square| moves.push(if is_free(square) { UNSEEN } else { BLOCKED }));
        Distances::search(board, start, moves)
    }

    fn search(board: Board, start: Square, mut moves: Vec<i32>) -> Distances {
        moves[board.index(start)] = 0;
        let mut queue = VecDeque::from(vec![start]);
        while let Some(square) = queue.pop_front() {
            let further = moves[board.index(square)] + 1;
            for next in board.moves(square) {
                if moves[board.index(next)] == UNSEEN {
                    moves[board.index(next)] = further;
                    queue.push_back(next);
                }
            }
        }
        Distances { board, moves }
    }

    /// The fewest moves to `target`; `None` if it is blocked, cut off or off the board. O(1).
    ///
    /// ```
    /// use knights::{Board, Distances, Square};
    /// let distances = Distances::new(Board::square(3), Square::at(0, 0), &[]);
    /// assert_eq!(distances.to(Square::at(1, 1)), None);
    /// ```
    pub fn to(&self, target: Square) -> Option<i64> {
        let target = Some(target).filter(|&target| self.board.contains(target))?;
        Some(self.moves[self.board.index(target)].into()).filter(|&moves| moves >= 0)
    }
}
