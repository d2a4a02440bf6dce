//! The knight that only moves down and to the right.

/// How many moves of (2, 1) and how many of (1, 2) add up to (`rows`, `cols`), if any do. The gaps
/// are within +-2^61. O(1).
///
/// With a of the first and b of the second, rows = 2a + b and cols = a + 2b. So there are
/// (rows + cols) / 3 moves in all, and a is what is left of `rows` once each has given it one.
///
/// ```
/// assert_eq!(knights::forward_moves(5, 4), Some((2, 1)));
/// assert_eq!(knights::forward_moves(3, 0), None);
/// ```
pub fn forward_moves(rows: i64, cols: i64) -> Option<(i64, i64)> {
    let moves = (rows + cols) / 3;
    let (tall, wide) = (rows - moves, cols - moves);
    Some((tall, wide)).filter(|_| (rows + cols) % 3 == 0 && tall >= 0 && wide >= 0)
}
