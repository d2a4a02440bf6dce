//! A board with no wall. A search from its centre to a corner has the longest queue, and visits
//! nearly every square.

/// The rows of a square board of `.`, with one piece in the centre and one in the top-left corner.
pub fn board(side: usize, in_the_centre: char, in_the_corner: char) -> String {
    let mut grid = vec![vec!['.'; side]; side];
    grid[side / 2][side / 2] = in_the_centre;
    grid[0][0] = in_the_corner;
    grid.iter().map(|row| String::from_iter(row) + "\n").collect()
}
