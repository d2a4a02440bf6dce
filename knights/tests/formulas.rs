//! The closed forms and the library's search, against a search written here and against OEIS.

use itertools::{Itertools, iproduct};
use knights::{Board, Distances, Square, distance, forward_moves, plane_distance, reach};
use pretty_assertions::assert_eq;
use std::collections::BTreeSet;

/// The squares on which a knight can stand after 0, 1, 2, ... moves.
fn walks(
    board: Board,
    start: Square,
    blocked: Vec<Square>,
) -> impl Iterator<Item = BTreeSet<Square>> {
    let jumps = iproduct!(-2..=2i64, -2..=2).filter(|(a, b)| (a * b).abs() == 2).collect_vec();
    std::iter::successors(Some(BTreeSet::from([start])), move |squares| {
        let next =
            iproduct!(squares, &jumps).map(|(at, (a, b))| Square::at(at.row + a, at.col + b));
        let on_board =
            |at: &Square| at.row.min(at.col) >= 0 && at.row < board.rows && at.col < board.cols;
        Some(next.filter(|at| on_board(at) && !blocked.contains(at)).collect())
    })
}

/// Every board up to 12 x 12, and strips both ways round.
fn boards() -> impl Iterator<Item = Board> {
    let strips =
        iproduct!(1..=6, [18, 25]).flat_map(|(short, long)| [(short, long), (long, short)]);
    iproduct!(1..=12, 1..=12).chain(strips).map(|(rows, cols)| Board { rows, cols })
}

#[test]
fn distance_and_reach_match_walking_from_every_square() {
    for board in boards() {
        let longest = board.rows.max(board.cols) * 2 / 3 + 5;
        for start in board.squares() {
            let walks = walks(board, start, vec![]).take(longest as usize).collect_vec();
            let searched = Distances::new(board, start, &[]);
            for target in board.squares() {
                let fewest = walks.iter().position(|walk| walk.contains(&target)).map(|k| k as i64);
                let found = (distance(board, start, target), searched.to(target));
                assert_eq!(found, (fewest, fewest), "{board:?} {start:?} {target:?}");
            }
            for (k, walk) in (0..).zip(&walks) {
                assert_eq!(reach(board, start, k), walk.len() as i64, "{board:?} {start:?} {k}");
            }
            // By now the sets only alternate.
            let last = longest - 1;
            let huge = i64::MAX - 1 + last % 2;
            assert_eq!(reach(board, start, huge), walks[last as usize].len() as i64);
        }
    }
}

#[test]
fn distance_matches_the_search_on_long_strips() {
    for (rows, col) in iproduct!(1..=8, [0, 1, 2, 3, 500, 999]) {
        let board = Board { rows, cols: 1000 };
        for start in (0..rows).map(|row| Square { row, col }) {
            let searched = Distances::new(board, start, &[]);
            assert!(
                board.squares().all(|target| distance(board, start, target) == searched.to(target))
            );
        }
    }
}

#[test]
fn the_search_goes_around_any_two_blocked_squares() {
    let (board, start) = (Board { rows: 4, cols: 5 }, Square::at(0, 0));
    for blocked in board.squares().skip(1).combinations(2) {
        let searched = Distances::new(board, start, &blocked);
        let walks = walks(board, start, blocked).take(20).collect_vec();
        for target in board.squares().chain([Square::at(-1, 0), Square::at(0, 5)]) {
            let fewest = walks.iter().position(|walk| walk.contains(&target));
            assert_eq!(searched.to(target), fewest.map(|k| k as i64));
        }
    }
}

#[test]
fn the_plane_formula_matches_the_search_far_from_any_edge() {
    let centre = Square::at(110, 110);
    let searched = Distances::new(Board::square(221), centre, &[]);
    for target in iproduct!(10..=210, 10..=210).map(|(row, col)| Square { row, col }) {
        assert_eq!(Some(plane_distance(centre, target)), searched.to(target));
    }
}

#[test]
fn forward_moves_undoes_adding_moves_up() {
    for (rows, cols) in iproduct!(-9..=20, -9..=20) {
        let sum = iproduct!(0..=20, 0..=20).find(|(a, b)| (2 * a + b, a + 2 * b) == (rows, cols));
        assert_eq!(forward_moves(rows, cols), sum);
    }
}

#[test]
fn oeis_sequences() {
    let (wide, centre) = (Board::square(61), Square::at(30, 30));
    let a118312 = (0..10).map(|k| reach(wide, centre, k)).collect_vec();
    assert_eq!(a118312, [1, 8, 33, 76, 129, 196, 277, 372, 481, 604]);

    let rings = wide.squares().map(|square| plane_distance(centre, square)).counts();
    let a018842 = (0..10).map(|k| rings[&k]).collect_vec();
    assert_eq!(a018842, [1, 8, 32, 68, 96, 120, 148, 176, 204, 232]);

    let a018837 = (0..12).map(|n| plane_distance(Square::at(0, 0), Square::at(n, 0))).collect_vec();
    assert_eq!(a018837, [0, 3, 2, 3, 2, 3, 4, 5, 4, 5, 6, 7]);

    let widest = |board: Board| {
        let squares = board.squares().collect_vec();
        iproduct!(&squares, &squares).filter_map(|(&a, &b)| distance(board, a, b)).max()
    };
    let a232007 = (4..=14).map(Board::square).filter_map(widest).collect_vec();
    assert_eq!(a232007, [5, 4, 4, 5, 6, 6, 7, 8, 8, 9, 10]);
}
