//! Breadth-first search at work: its levels, and the contraction of squares that cost nothing.

use super::counted;
use crate::figure::{BLUE, Figure, GREEN, PALE, Picture, Scale, Stroke, YELLOW};
use anyhow::{Context, Result, ensure};
use knights::{Board, Distances, Square};
use std::collections::{BTreeMap, BTreeSet, VecDeque};

pub fn levels(board: Board, start: Square) -> Result<Figure> {
    let distances = Distances::new(board, start, &[]);
    let last = board.squares().filter_map(|square| distances.to(square)).fold(0, i64::max);
    ensure!(last > 0, "a knight on {} has no move", start.name());
    let mut pictures = Vec::new();
    for level in 1..=last {
        let size = board.squares().filter(|&square| distances.to(square) == Some(level)).count();
        let caption = format!("Level {level}: {}", counted(size as i64, "square"));
        let mut picture = Picture::step(board, Scale::Small, caption);
        for square in board.squares() {
            match distances.to(square) {
                Some(moves) if moves == level => picture.mark(square, moves, BLUE),
                Some(moves) if moves + 1 == level => picture.mark(square, moves, YELLOW),
                Some(moves) if moves < level => picture.mark(square, moves, PALE),
                _ => {}
            }
        }
        pictures.push(picture);
    }
    Ok(Figure::new(format!("A search from {}, level by level", start.name()), pictures)
        .key(2, BLUE, "joins the queue, with this distance")
        .key(1, YELLOW, "leaves the queue, and tries its moves")
        .key(0, PALE, "has left it before"))
}

/// Every square but `start`, `goal` and the `free` ones costs 1.
pub fn contraction(board: Board, start: Square, goal: Square, free: &[Square]) -> Result<Figure> {
    ensure!(start != goal, "the start and the goal are the same square");
    ensure!(!free.contains(&start) && !free.contains(&goal), "the start or the goal is free");
    let with_ends = |caption: &str| {
        let mut picture = Picture::step(board, Scale::Roomy, caption);
        for square in board.squares().filter(|square| !free.contains(square)) {
            picture.mark(square, "$", PALE);
        }
        picture.mark(start, "S", YELLOW);
        picture.mark(goal, "E", YELLOW);
        picture
    };

    let mut before = with_ends("The moves");
    let mut searched = with_ends("S gets its neighbours");
    for &square in free {
        before.mark(square, "f", GREEN);
        searched.mark(square, "f", GREEN);
    }
    for from in board.squares() {
        for to in board.moves(from).filter(|&to| from < to) {
            before.join(from, to, Stroke::Faint);
        }
    }
    for (&square, &parent) in &through_free(board, start, free) {
        searched.join(parent, square, Stroke::Plain);
        if !free.contains(&square) && square != goal {
            searched.mark(square, "n", BLUE);
        }
    }

    let mut graph = Graph::new();
    for from in board.squares().filter(|square| !free.contains(square)) {
        let reached = through_free(board, from, free).into_keys();
        graph.insert(from, reached.filter(|square| !free.contains(square)).collect());
    }
    let (from_start, to_goal) = (distances_in(&graph, start), distances_in(&graph, goal));
    let length = *from_start
        .get(&goal)
        .with_context(|| format!("there is no way from {} to {}", start.name(), goal.name()))?;
    let mut after = with_ends("The contracted graph");
    for (&from, neighbours) in &graph {
        for &to in neighbours {
            if from_start.contains_key(&from) && from_start[&from] + 1 + to_goal[&to] == length {
                after.join(from, to, Stroke::Bold);
            } else if from < to {
                after.join(from, to, Stroke::Faint);
            }
        }
    }

    let title = format!("The cheapest trip from S to E pays {}", length - 1);
    Ok(Figure::new(title, vec![before, searched, after])
        .key("f", GREEN, "a free square")
        .key("$", PALE, "a square that costs 1")
        .key("n", BLUE, "a new neighbour of S")
        .line_key(Stroke::Faint, "an edge")
        .line_key(Stroke::Plain, "the search from S, which goes on only from free squares")
        .line_key(Stroke::Bold, "an edge of a shortest path from S to E"))
}

/// The neighbours of each vertex.
type Graph = BTreeMap<Square, BTreeSet<Square>>;

/// Each square that `from` reaches with only free squares between, and its parent in the search.
fn through_free(board: Board, from: Square, free: &[Square]) -> BTreeMap<Square, Square> {
    let mut parents = BTreeMap::new();
    let mut queue = VecDeque::from([from]);
    while let Some(square) = queue.pop_front() {
        for next in board.moves(square) {
            if next != from && !parents.contains_key(&next) {
                parents.insert(next, square);
                if free.contains(&next) {
                    queue.push_back(next);
                }
            }
        }
    }
    parents
}

fn distances_in(graph: &Graph, start: Square) -> BTreeMap<Square, i64> {
    let mut distances = BTreeMap::from([(start, 0)]);
    let mut queue = VecDeque::from([start]);
    while let Some(vertex) = queue.pop_front() {
        for &next in &graph[&vertex] {
            if !distances.contains_key(&next) {
                distances.insert(next, distances[&vertex] + 1);
                queue.push_back(next);
            }
        }
    }
    distances
}
