//! Pictures of matchings among the attacks of a board. A pair is a dark square and a light one.

use crate::figure::{BLUE, Figure, Picture, Rgb, Scale, Stroke, YELLOW};
use anyhow::{Context, Result};
use itertools::Itertools;
use knights::{Board, Square, maximum_matching};
use std::collections::{BTreeMap, BTreeSet, VecDeque};

const DARK: Rgb = BLUE;
const LIGHT: Rgb = YELLOW;

pub fn matching(board: Board) -> Figure {
    let (squares, darks) = (board.squares().collect_vec(), dark_squares(board));
    let attacked = |&dark: &Square| board.moves(dark).map(|light| board.index(light)).collect();
    let pairs = maximum_matching(&darks.iter().map(attacked).collect_vec());
    let title = format!("Pairs: {}, so knights: {}", pairs.len(), squares.len() - pairs.len());
    let mut picture = with_attacks(board, "");
    for (number, (dark, light)) in (1..).zip(pairs) {
        picture.mark(darks[dark], number, DARK);
        picture.mark(squares[light], number, LIGHT);
        picture.join(darks[dark], squares[light], Stroke::Bold);
    }
    Figure::new(title, vec![picture])
        .key(1, DARK, "the dark square of pair 1")
        .key(1, LIGHT, "the light square of pair 1")
        .line_key(Stroke::Faint, "an attack")
        .line_key(Stroke::Bold, "a pair of the matching")
}

/// What is matched when each dark square takes its first free neighbour, an augmenting path, and
/// what is matched once its edges are swapped.
pub fn augmenting_path(board: Board) -> Result<Figure> {
    let (mut partner, mut unmatched) = (BTreeMap::new(), Vec::new());
    for dark in dark_squares(board) {
        match board.moves(dark).sorted().find(|light| !partner.contains_key(light)) {
            Some(light) => _ = partner.insert(light, dark),
            None => unmatched.push(dark),
        }
    }
    let path = shortest_augmenting_path(board, &partner, &unmatched)
        .context("on this board, taking the first free neighbour leaves no augmenting path")?;

    let before = with_pairs(board, &partner, &format!("Pairs before: {}", partner.len()));
    let mut found = with_attacks(board, "An augmenting path");
    for (&light, &dark) in &partner {
        if path.contains(&light) {
            found.join(dark, light, Stroke::Bold);
        }
    }
    for (&dark, &light) in path.iter().tuples() {
        found.mark(dark, dark.name(), DARK);
        found.mark(light, light.name(), LIGHT);
        found.join(dark, light, Stroke::Red);
        partner.insert(light, dark);
    }
    let after = with_pairs(board, &partner, &format!("Pairs after: {}", partner.len()));

    let title = format!("One more pair, by {}", path.iter().map(|square| square.name()).join(", "));
    Ok(Figure::new(title, vec![before, found, after])
        .key("a1", DARK, "a dark square")
        .key("b1", LIGHT, "a light square")
        .line_key(Stroke::Faint, "an attack")
        .line_key(Stroke::Bold, "a pair of the matching")
        .line_key(Stroke::Red, "an edge of the path that becomes a pair"))
}

fn is_dark(square: Square) -> bool {
    (square.row + square.col) % 2 == 0
}

fn dark_squares(board: Board) -> Vec<Square> {
    board.squares().filter(|&square| is_dark(square)).collect()
}

fn with_attacks(board: Board, caption: &str) -> Picture {
    let mut picture = Picture::step(board, Scale::Roomy, caption);
    for dark in dark_squares(board) {
        for light in board.moves(dark) {
            picture.join(dark, light, Stroke::Faint);
        }
    }
    picture
}

/// Each square shows its name.
fn with_pairs(board: Board, partner: &BTreeMap<Square, Square>, caption: &str) -> Picture {
    let mut picture = with_attacks(board, caption);
    for square in board.squares() {
        picture.mark(square, square.name(), if is_dark(square) { DARK } else { LIGHT });
    }
    for (&light, &dark) in partner {
        picture.join(dark, light, Stroke::Bold);
    }
    picture
}

/// `partner` gives each matched light square its dark one.
fn shortest_augmenting_path(
    board: Board,
    partner: &BTreeMap<Square, Square>,
    unmatched: &[Square],
) -> Option<Vec<Square>> {
    let mut paths: VecDeque<Vec<Square>> = unmatched.iter().map(|&dark| vec![dark]).collect();
    let mut seen = BTreeSet::new();
    while let Some(path) = paths.pop_front() {
        for light in board.moves(path[path.len() - 1]).sorted() {
            match partner.get(&light) {
                None => return Some([&path[..], &[light]].concat()),
                Some(&dark) if seen.insert(dark) => {
                    paths.push_back([&path[..], &[light, dark]].concat())
                }
                Some(_) => {}
            }
        }
    }
    None
}
