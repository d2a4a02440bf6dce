//! Distance in O(1). The guide's chapter 4 has the argument, and says which parts are tested only.

use crate::board::Board;
use crate::square::Square;

/// The fewest moves between two squares of a board with no edges. O(1).
///
/// ```
/// use knights::{Square, plane_distance};
/// assert_eq!(plane_distance(Square::at(0, 0), Square::at(-100, 0)), 50);
/// ```
#[inline]
pub fn plane_distance(start: Square, target: Square) -> i64 {
    let (rows, cols) = gaps(start, target);
    match (rows.max(cols) as u64, rows.min(cols) as u64) {
        (1, 0) => 3,
        (2, 2) => 4,
        (long, short) => {
            // A move gains at most 2 along one axis, at most 3 along both, and changes colour.
            let bound = ((long + 1) / 2).max((long + short + 2) / 3);
            let is_wrong_colour = bound % 2 != (long + short) % 2;
            bound as i64 + i64::from(is_wrong_colour)
        }
    }
}

/// The fewest moves between two squares of any board; `None` if there is no way, or if either is
/// off the board. O(1).
///
/// ```
/// use knights::{Board, Square, distance};
/// let (corner, diagonal) = (Square::at(0, 0), Square::at(1, 1));
/// assert_eq!(distance(Board::CHESS, corner, diagonal), Some(4));
/// assert_eq!(distance(Board::square(3), corner, diagonal), None);
/// ```
#[inline]
pub fn distance(board: Board, start: Square, target: Square) -> Option<i64> {
    if !board.contains(start) || !board.contains(target) {
        return None;
    }
    let (rows, cols) = gaps(start, target);
    if board.rows.min(board.cols) >= 3 && rows.max(cols) > 3 {
        return Some(plane_distance(start, target));
    }
    cramped_distance(board, start, target)
}

/// Edges matter only between squares close together, or on a board less than three wide.
fn cramped_distance(board: Board, start: Square, target: Square) -> Option<i64> {
    let is_corner = |square: Square| {
        (square.row == 0 || square.row == board.rows - 1)
            && (square.col == 0 || square.col == board.cols - 1)
    };
    let corners = is_corner(start) as u8 + is_corner(target) as u8;
    let (rows, cols) = gaps(start, target);
    let sides = (board.rows.min(board.cols), board.rows.max(board.cols));
    // The gaps, and the line that `start` is on, across and along the board's long side.
    let (across, along, lane) =
        if board.rows <= board.cols { (rows, cols, start.row) } else { (cols, rows, start.col) };
    let centre = Square::at(1, 1);
    match (sides, across, along) {
        (_, 0, 0) => Some(0),
        ((1, _), _, _) => None,
        ((2, _), _, _) => Some(along / 2).filter(|_| along % 4 == 2 * across),
        ((3, 3), _, _) if start == centre || target == centre => None,
        ((3, 3), 2, 0) if corners == 0 => Some(4),
        ((3, _), 0, 2) if lane == 1 => Some(4),
        ((3, 4), 0, 1) if lane == 1 && start.row + start.col + target.row + target.col == 5 => {
            Some(5)
        }
        (_, 0, 3) | (_, 3, 0) if corners == 2 => Some(5),
        (_, 1, 1) if corners > 0 => Some(4),
        _ => Some(plane_distance(start, target)),
    }
}

#[inline]
fn gaps(start: Square, target: Square) -> (i64, i64) {
    ((start.row - target.row).abs(), (start.col - target.col).abs())
}
