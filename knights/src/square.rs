//! Squares and moves.

use std::str::FromStr;

/// The eight knight moves as (rows, columns), in order around the knight.
pub const MOVES: [(i64, i64); 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

/// A square of the plane, with coordinates within +-2^61. In chess notation a1 is row 0, column 0.
///
/// ```
/// let square: knights::Square = "C2".parse().unwrap();
/// assert_eq!((square.row, square.col), (1, 2));
/// assert_eq!(square.name(), "c2");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// The row, or the rank less one.
    pub row: i64,
    /// The column, or the file.
    pub col: i64,
}

impl Square {
    /// The square at a row and a column. O(1).
    ///
    /// ```
    /// assert_eq!(knights::Square::at(7, 0).name(), "a8");
    /// ```
    #[inline]
    pub const fn at(row: i64, col: i64) -> Square {
        Square { row, col }
    }

    /// The square in chess notation. It must be on a board of at most 26 files. O(1).
    ///
    /// ```
    /// assert_eq!(knights::Square::at(0, 7).name(), "h1");
    /// ```
    pub fn name(self) -> String {
        format!("{}{}", (b'a' + self.col as u8) as char, self.row + 1)
    }

    /// Tells whether `other` is one knight move away. O(1).
    ///
    /// ```
    /// use knights::Square;
    /// assert!(Square::at(0, 0).attacks(Square::at(-2, 1)));
    /// assert!(!Square::at(0, 0).attacks(Square::at(1, 1)));
    /// ```
    #[inline]
    pub fn attacks(self, other: Square) -> bool {
        matches!(((self.row - other.row).abs(), (self.col - other.col).abs()), (1, 2) | (2, 1))
    }

    /// The eight squares one move away, on a board with no edges. O(1).
    ///
    /// ```
    /// let origin = knights::Square::at(0, 0);
    /// assert_eq!(origin.moves().filter(|square| square.attacks(origin)).count(), 8);
    /// ```
    #[inline]
    pub fn moves(self) -> impl Iterator<Item = Square> {
        MOVES.iter().map(move |&(rows, cols)| Square::at(self.row + rows, self.col + cols))
    }
}

impl FromStr for Square {
    type Err = &'static str;
    fn from_str(name: &str) -> Result<Square, Self::Err> {
        match *name.as_bytes() {
            [file, rank @ b'1'..=b'8'] if matches!(file, b'a'..=b'h' | b'A'..=b'H') => {
                let col = file.to_ascii_lowercase() - b'a';
                Ok(Square { row: (rank - b'1').into(), col: col.into() })
            }
            _ => Err("a square is a1 to h8"),
        }
    }
}
