//! Pictures of matchings among the attacks of a board. A pair is a dark square and a light one.

use crate::picture::{KNIGHT, MARKED, Picture, Step, Stroke};
use anyhow::{Context, Result};
use itertools::Itertools;
use knights::{Board, Square, maximum_matching};
use std::collections::{BTreeMap, BTreeSet, VecDeque};

impl Picture {
    /// The two squares of a pair show the same number.
    pub fn matching(board: Board) -> Picture {
        let (squares, darks) = (board.squares().collect_vec(), dark_squares(board));
        let attacked = |&dark: &Square| board.moves(dark).map(|light| board.index(light)).collect();
        let pairs = maximum_matching(&darks.iter().map(attacked).collect_vec());
        let knights = squares.len() - pairs.len();
        let mut picture =
            with_attacks(board, format!("Pairs: {}, so knights: {knights}", pairs.len()));
        for (number, (dark, light)) in (1..).zip(pairs) {
            picture.mark(darks[dark], number, KNIGHT);
            picture.mark(squares[light], number, MARKED);
            picture.steps.push(Step { ends: [darks[dark], squares[light]], stroke: Stroke::Bold });
        }
        picture
    }

    /// What is matched when each dark square takes its first free neighbour, and an augmenting path.
    pub fn augmenting_path(board: Board) -> Result<Picture> {
        let (mut partner, mut unmatched) = (BTreeMap::new(), Vec::new());
        for dark in dark_squares(board) {
            match board.moves(dark).sorted().find(|light| !partner.contains_key(light)) {
                Some(light) => _ = partner.insert(light, dark),
                None => unmatched.push(dark),
            }
        }
        let path = shortest_augmenting_path(board, &partner, &unmatched)
            .context("on this board, taking the first free neighbour leaves no augmenting path")?;
        let mut picture = with_attacks(board, format!("From {} pairs to one more", partner.len()));
        for (&light, &dark) in &partner {
            picture.steps.push(Step { ends: [dark, light], stroke: Stroke::Bold });
        }
        for (at, (&dark, &light)) in path.iter().tuples().enumerate() {
            picture.mark(dark, 2 * at + 1, KNIGHT);
            picture.mark(light, 2 * at + 2, MARKED);
            picture.steps.push(Step { ends: [dark, light], stroke: Stroke::Red });
        }
        Ok(picture)
    }
}

fn dark_squares(board: Board) -> Vec<Square> {
    board.squares().filter(|square| (square.row + square.col) % 2 == 0).collect()
}

fn with_attacks(board: Board, caption: String) -> Picture {
    let mut picture = Picture::new(board, caption);
    picture.is_roomy = true;
    for dark in dark_squares(board) {
        let attacks =
            board.moves(dark).map(|light| Step { ends: [dark, light], stroke: Stroke::Faint });
        picture.steps.extend(attacks);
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
