//! Dynamic programming at work: a table of walks, and Held-Karp's table of sets.

use super::counted;
use crate::figure::{Axes, BLUE, Figure, GREEN, PALE, Picture, Scale, Stroke, YELLOW};
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use knights::{Board, Square, distance};
use std::collections::HashMap;

/// The tables for 0 to `k` moves. The sum that makes the entry of `shown` is picked out.
pub fn walks(board: Board, shown: Square, k: i64) -> Figure {
    let mut walks = vec![1u64; board.squares().count()];
    let mut pictures = Vec::new();
    for moves in 0..=k {
        let mut picture = Picture::step(board, Scale::Normal, counted(moves, "move"));
        for square in board.squares() {
            let mut fill = PALE;
            if moves > 0 && square == shown {
                fill = YELLOW;
            } else if moves < k && square.attacks(shown) {
                fill = BLUE;
            }
            picture.mark(square, walks[board.index(square)], fill);
        }
        pictures.push(picture);

        let mut longer = vec![0; walks.len()];
        for square in board.squares() {
            for next in board.moves(square) {
                longer[board.index(square)] += walks[board.index(next)];
            }
        }
        walks = longer;
    }
    let name = shown.name();
    Figure::new("Walks that stay on the board", pictures)
        .key(1, PALE, "how many walks start on this square")
        .key("", BLUE, &format!("a square one move from {name}"))
        .key("", YELLOW, &format!("{name}: the sum of those squares in the table before"))
}

const PAWN_NAMES: [&str; 4] = ["A", "B", "C", "D"];

/// Held-Karp, for a round trip from `home` that captures each pawn.
pub fn subsets(board: Board, home: Square, pawns: &[Square]) -> Result<Figure> {
    ensure!(pawns.len() <= PAWN_NAMES.len(), "at most {} pawns fit", PAWN_NAMES.len());
    // Home is the last place, so that a pawn's number is its bit.
    let places = [pawns, &[home]].concat();
    ensure!(places.iter().all_unique(), "two pieces stand on one square");
    let names = [&PAWN_NAMES[..pawns.len()], &["N"]].concat();

    let mut position = Picture::step(board, Scale::Normal, "The board");
    let mut legs = vec![Vec::new(); places.len()];
    for (at, &from) in places.iter().enumerate() {
        position.mark(from, names[at], if from == home { YELLOW } else { GREEN });
        for &to in &places {
            let no_way = || format!("there is no way from {} to {}", from.name(), to.name());
            legs[at].push(distance(board, from, to).with_context(no_way)?);
        }
    }
    let (entries, trip) = entries(&legs, &names);
    let title = format!("The shortest round trip takes {trip} moves");
    Ok(Figure::new(title, vec![position, table_of_legs(&legs, &names), entries])
        .key("N", YELLOW, "the knight, at home")
        .key("A", GREEN, "a pawn")
        .key("", PALE, "an entry: the pawns captured, the last one, and the fewest moves")
        .line_key(Stroke::Bold, "the entry that it is made from, by adding the last leg")
        .line_key(Stroke::Faint, "an entry that was tried, and is no better"))
}

fn table_of_legs(legs: &[Vec<i64>], names: &[&str]) -> Picture {
    let table = Board::square(names.len() as i64);
    let mut picture = Picture::step(table, Scale::Normal, "The distances");
    let cols = names.iter().map(ToString::to_string).collect_vec();
    picture.axes = Axes::Named { rows: cols.iter().rev().cloned().collect(), cols };
    for at in table.squares() {
        let from = (table.rows - 1 - at.row) as usize;
        picture.mark(
            at,
            legs[from][at.col as usize],
            if from as i64 == at.col { PALE } else { BLUE },
        );
    }
    picture
}

/// A box for each set and last pawn, with a column for each size of set. Also the best round trip.
fn entries(legs: &[Vec<i64>], names: &[&str]) -> (Picture, i64) {
    let pawns = names.len() - 1;
    let from_home = &legs[pawns];
    let members = |set: usize| (0..pawns).filter(move |pawn| set & (1 << pawn) != 0);
    let mut columns = vec![Vec::new(); pawns];
    for set in 1..1usize << pawns {
        for last in members(set) {
            columns[set.count_ones() as usize - 1].push((set, last));
        }
    }

    // Boxes take every second row, so that a shorter column can be spread evenly.
    let longest = columns.iter().map(Vec::len).fold(0, usize::max);
    let grid = Board { rows: 2 * longest as i64 - 1, cols: pawns as i64 };
    let mut picture = Picture::step(grid, Scale::Boxes, "The table, filled from left to right");
    picture.axes = Axes::Named {
        rows: vec![String::new(); grid.rows as usize],
        cols: (1..=grid.cols).map(|size| counted(size, "pawn")).collect(),
    };
    let (mut best, mut place) = (HashMap::new(), HashMap::new());
    for (col, column) in columns.iter().enumerate() {
        for (at, &(set, last)) in column.iter().enumerate() {
            let row = grid.rows - ((2 * at + 1) * longest / column.len()) as i64;
            let here = Square::at(row, col as i64);
            let rest = set - (1 << last);
            let by_way_of = |before: usize| best[&(rest, before)] + legs[before][last];
            let chosen = members(rest).min_by_key(|&before| by_way_of(before));
            for before in members(rest) {
                let stroke = if Some(before) == chosen { Stroke::Bold } else { Stroke::Faint };
                picture.join(place[&(rest, before)], here, stroke);
            }
            let (moves, sum) = match chosen {
                Some(before) => {
                    let sum = format!("{} + {} = ", best[&(rest, before)], legs[before][last]);
                    (by_way_of(before), sum)
                }
                None => (from_home[last], String::new()),
            };
            let captured = members(set).map(|pawn| names[pawn]).join("");
            picture.mark(here, format!("{captured}, last {}: {sum}{moves}", names[last]), PALE);
            best.insert((set, last), moves);
            place.insert((set, last), here);
        }
    }
    let all = (1 << pawns) - 1;
    let trips = (0..pawns).map(|last| best[&(all, last)] + from_home[last]);
    (picture, trips.fold(i64::MAX, i64::min))
}
