//! Boards with edges.

use crate::square::Square;

/// A rectangle of squares, with rows and columns counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    /// The number of rows.
    pub rows: i64,
    /// The number of columns.
    pub cols: i64,
}

impl Board {
    /// The 8 x 8 board.
    pub const CHESS: Board = Board { rows: 8, cols: 8 };

    /// The `side` x `side` board. O(1).
    ///
    /// ```
    /// assert_eq!(knights::Board::square(8), knights::Board::CHESS);
    /// ```
    #[inline]
    pub fn square(side: i64) -> Board {
        Board { rows: side, cols: side }
    }

    /// Tells whether a square is on the board. O(1).
    ///
    /// ```
    /// assert!(!knights::Board::CHESS.contains(knights::Square::at(0, 8)));
    /// ```
    #[inline]
    pub fn contains(self, square: Square) -> bool {
        (0..self.rows).contains(&square.row) && (0..self.cols).contains(&square.col)
    }

    /// Every square, row by row. O(1) for each.
    ///
    /// ```
    /// assert_eq!(knights::Board::CHESS.squares().nth(9).unwrap().name(), "b2");
    /// ```
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Square { row, col }))
    }

    /// The place of a square in [`squares`](Board::squares). It must be on the board. O(1).
    ///
    /// ```
    /// assert_eq!(knights::Board::CHESS.index("b2".parse().unwrap()), 9);
    /// ```
    #[inline]
    pub fn index(self, square: Square) -> usize {
        (square.row * self.cols + square.col) as usize
    }

    /// The squares of the board one move from `square`. O(1).
    ///
    /// ```
    /// assert_eq!(knights::Board::CHESS.moves("a1".parse().unwrap()).count(), 2);
    /// ```
    #[inline]
    pub fn moves(self, square: Square) -> impl Iterator<Item = Square> {
        square.moves().filter(move |&next| self.contains(next))
    }
}

/// The squares at which a grid of letters holds `letter`, row by row. O(size of the grid).
///
/// ```
/// let grid = [b"..".to_vec(), b"K.".to_vec()];
/// assert_eq!(knights::find(&grid, b'K'), [knights::Square::at(1, 0)]);
/// ```
pub fn find(grid: &[Vec<u8>], letter: u8) -> Vec<Square> {
    let mut found = Vec::new();
    for (row, letters) in (0..).zip(grid) {
        let cols = (0..).zip(letters).filter(|&(_, &here)| here == letter);
        found.extend(cols.map(|(col, _)| Square { row, col }));
    }
    found
}
