//! One small block of a tour, solved by backtracking.

use crate::board::Board;
use crate::square::Square;

/// A board to cover from `entry`, ending one move from `next`, which lies outside it.
#[derive(Clone, Copy, PartialEq)]
pub struct Block {
    pub board: Board,
    pub entry: Square,
    pub next: Square,
}

impl Block {
    /// The visit number of each square, row by row.
    pub fn solve(self) -> Option<Vec<u32>> {
        let mut visits = vec![None; (self.board.rows * self.board.cols) as usize];
        self.extend(self.entry, 0, &mut visits);
        visits.into_iter().collect()
    }

    fn extend(self, square: Square, visit: u32, visits: &mut [Option<u32>]) -> bool {
        let board = self.board;
        visits[board.index(square)] = Some(visit);
        if visit as usize + 1 == visits.len() && (visit == 0 || square.attacks(self.next)) {
            return true;
        }
        let free = |from| board.moves(from).filter(|&to| visits[board.index(to)].is_none());
        let ways_on = |from: Square| free(from).count() + from.attacks(self.next) as usize;
        let mut options: Vec<Square> = free(square).collect();
        // Give up once the way out is closed, or two squares each need to be next.
        let urgent = options.iter().filter(|&&option| ways_on(option) <= 1).count();
        if urgent > 1 || free(self.next).next().is_none() {
            options.clear();
        }
        // Fewest ways on first (Warnsdorff's rule), and the squares near the way out last.
        let gap = |to: Square| (to.row - self.next.row).pow(2) + (to.col - self.next.col).pow(2);
        options.sort_by_cached_key(|&option| (ways_on(option), -gap(option)));
        options.truncate(if urgent == 1 { 1 } else { 8 });
        if options.into_iter().any(|option| self.extend(option, visit + 1, visits)) {
            return true;
        }
        visits[board.index(square)] = None;
        false
    }
}
