//! Where a knight can go, and how soon.

use super::{PLANE_AXES, centre, counted};
use crate::figure::{Axes, BLUE, Figure, GREEN, PINK, Picture, Rgb, Scale, Stroke, VIOLET, YELLOW};
use anyhow::{Context, Result};
use knights::{Board, Distances, Square, plane_distance};

pub fn moves(board: Board, start: Square) -> Figure {
    let mut picture = Picture::new(board);
    picture.mark(start, "N", YELLOW);
    for next in board.moves(start) {
        picture.mark(next, "x", BLUE);
        picture.join(start, next, Stroke::Plain);
    }
    let title = format!("Moves from {}: {}", start.name(), board.moves(start).count());
    Figure::new(title, vec![picture]).key("N", YELLOW, "the knight").key(
        "x",
        BLUE,
        "a square that it attacks",
    )
}

pub fn attacks(board: Board) -> Figure {
    let mut picture = Picture::step(board, Scale::Roomy, "");
    for from in board.squares() {
        for to in board.moves(from) {
            picture.mark(from, board.moves(from).count(), BLUE);
            if from < to {
                picture.join(from, to, Stroke::Plain);
            }
        }
    }
    Figure::new(format!("Attacking pairs: {}", picture.lines.len()), vec![picture])
        .key(1, BLUE, "how many squares this one attacks")
        .line_key(Stroke::Plain, "an attacking pair")
}

pub fn distance(board: Board, start: Square) -> Figure {
    let distances = Distances::new(board, start, &[]);
    let greatest = board.squares().filter_map(|square| distances.to(square)).fold(1, i64::max);
    let shade = |moves: i64| {
        let blend = |near: i64, far: i64| (near + (far - near) * moves / greatest) as u8;
        [blend(255, 110), blend(253, 170), blend(225, 228)]
    };
    let mut picture = Picture::new(board);
    for square in board.squares() {
        if let Some(moves) = distances.to(square) {
            picture.mark(square, moves, shade(moves));
        }
    }
    picture.mark(start, "N", YELLOW);
    Figure::new(format!("Fewest moves from {}", start.name()), vec![picture])
        .key("N", YELLOW, "the knight")
        .key(1, shade(1), "the fewest moves to this square")
}

/// A level lies on one colour, and mingles with the levels before and after it. So its ring shows
/// only when the two colours are drawn apart.
pub fn rings(board: Board) -> Figure {
    const RINGS: [Rgb; 4] = [VIOLET, BLUE, PINK, GREEN];
    let origin = centre(board);
    let mut pictures = Vec::new();
    for (parity, caption) in [(0, "Even distances"), (1, "Odd distances")] {
        let mut picture = Picture::step(board, Scale::Tiny, caption);
        picture.axes = Axes::Plane { origin };
        for square in board.squares() {
            let moves = plane_distance(origin, square);
            if moves % 2 == parity {
                picture.mark(square, moves, RINGS[(moves / 2) as usize % RINGS.len()]);
            }
        }
        picture.mark(origin, "N", YELLOW);
        pictures.push(picture);
    }
    Figure::new("Fewest moves on an endless board", pictures)
        .key("N", YELLOW, "the knight, on (0, 0)")
        .key(4, RINGS[2], "the fewest moves to this square; equal numbers make a ring")
        .remark(PLANE_AXES)
}

pub fn reach(board: Board, start: Square, k: i64) -> Figure {
    let count = knights::reach(board, start, k);
    let distances = Distances::new(board, start, &[]);
    let mut picture = Picture::new(board);
    for square in board.squares() {
        if distances.to(square).is_some_and(|moves| moves <= k && (k - moves) % 2 == 0) {
            picture.mark(square, "x", BLUE);
        }
    }
    picture.mark(start, "N", YELLOW);
    // A knight with no move at all cannot step out and back.
    let start_counts = count > 0 && k % 2 == 0;
    let knight = if start_counts { "the start, which counts too" } else { "the start" };
    let title =
        format!("Squares after exactly {} from {}: {count}", counted(k, "move"), start.name());
    Figure::new(title, vec![picture]).key("N", YELLOW, knight).key(
        "x",
        BLUE,
        "a square that the knight can end on",
    )
}

pub fn path(board: Board, start: Square, target: Square) -> Result<Figure> {
    let ends = format!("from {} to {}", start.name(), target.name());
    let left = Distances::new(board, target, &[]);
    let length = left.to(start).with_context(|| format!("there is no way {ends}"))?;
    let mut picture = Picture::step(board, Scale::Roomy, "");
    picture.mark(start, "N", YELLOW);
    let mut square = start;
    for moves in 1..=length {
        let is_nearer = |&next: &Square| left.to(next) == Some(length - moves);
        let next = board.moves(square).find(is_nearer).expect("a shortest path goes on");
        picture.mark(next, moves, BLUE);
        picture.join(square, next, Stroke::Plain);
        square = next;
    }
    Ok(Figure::new(format!("Moves {ends}: {length}"), vec![picture])
        .key("N", YELLOW, "the start")
        .key(1, BLUE, "the square after that many moves"))
}
