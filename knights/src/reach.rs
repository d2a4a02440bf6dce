//! Counting the squares after exactly k moves. The guide's chapter 5 has the argument.

use crate::board::Board;
use crate::square::Square;

/// The number of squares on which a knight from `start` can stand after exactly `k` moves,
/// revisits allowed. `start` is on the board, whose sides are at most 2 x 10^9, and `k` is not
/// negative. O(1).
///
/// ```
/// use knights::{Board, Square, reach};
/// assert_eq!(reach(Board::CHESS, Square::at(0, 0), 2), 10);
/// assert_eq!(reach(Board::CHESS, Square::at(0, 0), 1_000_000), 32);
/// ```
pub fn reach(board: Board, start: Square, k: i64) -> i64 {
    if board.moves(start).next().is_none() {
        return (k == 0) as i64;
    }
    // How far the knight gets towards each edge.
    let room = |squares: i64| squares.min(k.saturating_mul(2));
    let (up, down) = (room(start.row), room(board.rows - 1 - start.row));
    let (left, right) = (room(start.col), room(board.cols - 1 - start.col));
    match (board.rows, board.cols) {
        (2, _) => on_zigzag(left / 2, right / 2, k),
        (_, 2) => on_zigzag(up / 2, down / 2, k),
        _ if k <= 3 => by_stepping((up, down), (left, right), k),
        // No square of this board is more than four moves away.
        (3, 3) => by_stepping((up, down), (left, right), 4 + k % 2),
        _ => {
            // One colour of the rectangle, less the corners that the octagon cuts off.
            let one_colour =
                ((up + down + 1) * (left + right + 1) + (up + left + k % 2 + 1) % 2) / 2;
            let cut =
                |a: i64, b: i64| (a + b).saturating_sub(k.saturating_mul(3)).max(0).pow(2) / 4;
            one_colour - cut(up, left) - cut(up, right) - cut(down, left) - cut(down, right)
        }
    }
}

/// Moves the whole set `k` times, within the room around the knight, which is at most 13 x 13.
/// A row is a bit mask, and two empty rows lie above and below.
fn by_stepping((up, down): (i64, i64), (left, right): (i64, i64), k: i64) -> i64 {
    let (mut rows, width) = ([0u32; 17], left + right + 1);
    rows[2 + up as usize] = 1 << left;
    for _ in 0..k {
        let before = rows;
        for row in 2..3 + (up + down) as usize {
            let (near, far) =
                (before[row - 1] | before[row + 1], before[row - 2] | before[row + 2]);
            rows[row] = (near << 2 | near >> 2 | far << 1 | far >> 1) & ((1 << width) - 1);
        }
    }
    rows.iter().map(|row| i64::from(row.count_ones())).sum()
}

/// On a board two wide the knight walks a line: count its stops with the parity of `k`.
fn on_zigzag(behind: i64, ahead: i64, k: i64) -> i64 {
    (behind + k % 2) / 2 + (ahead + k % 2) / 2 + 1 - k % 2
}
