//! # The Knight's tour problem
//!
//! - judge: geeksforgeeks
//! - technique: joining solved blocks
//! - complexity: O(n^2)
//! - time-limit: 1 s
//! - memory-limit: 256 MB
//! - compare: checker
//! - lesson: 7.3
//!
//! Find a knight's tour of an n x n board from the top-left corner: a walk that visits every square
//! once.
//!
//! Input: The number n. The source has no format, so this one is ours.
//!
//! Output: n rows of n numbers, which give the order of the visits from 0. Any tour will do. If
//! there is none, `Solution does not exist`.
//!
//! Constraints: n is from 1 to 4000; the full tests go up to 2400.
//!
//! ## Example
//!
//! ```text
//! 5
//! ```
//!
//! ```text
//! 0 19 8 13 2
//! 9 14 1 18 23
//! 20 7 24 3 12
//! 15 10 5 22 17
//! 6 21 16 11 4
//! ```
//!
//! ## Editorial
//!
//! Backtracking is quick on a small board and hopeless on a large one, so build the large tour from
//! small ones (divide and conquer). Cut the board into blocks with sides from 5 to 10, and go
//! through them like a snake. The knight enters each block on a chosen square, covers it, and ends
//! one move from the square on which it enters the next.
//!
//! One block is solved by `knights::cover(size, entry, next)`. It is the search of cses-1689 with
//! one more demand: the last square has to attack `next`, which lies just outside the block. So it
//! also steps back as soon as all such squares are taken. It gives each square of the block its
//! visit number, from 0 and row by row. Adding the number of squares in the earlier blocks gives
//! the visit number on the whole board.
//!
//! Measured from a block's own corner, only a few combinations of size, entry and next entry occur,
//! whatever n is. So each is solved once and remembered in a `HashMap`.
//!
//! Pitfall: Warnsdorff's rule alone gets stuck on large boards, and backtracking out of that takes
//! exponential time. And a move changes colour, so a block's entry must have the colour that its
//! visit number asks for.
//!
//! Guide: docs/guide/7-tours.md

use judge_io::{Output, input};
use knights::{Board, Square, cover};
use std::collections::HashMap;

/// A part of the board: its top-left square and its size.
#[derive(Clone, Copy)]
struct Block {
    corner: Square,
    size: Board,
}

fn main() {
    input! { n: i64 in 1..=4000 }
    let mut out = Output::new();
    if (2..=4).contains(&n) {
        out.line("Solution does not exist");
    } else {
        tour(n).iter().for_each(|row| out.row(row));
    }
}

fn tour(side: i64) -> Vec<Vec<u32>> {
    let blocks = snake(side);
    let mut numbers = vec![vec![0; side as usize]; side as usize];
    let mut solved = HashMap::new();
    let (mut entry, mut visited) = (Square::at(0, 0), 0);
    for (turn, &block) in blocks.iter().enumerate() {
        let Block { corner, size } = block;
        let visited_after = visited + size.rows * size.cols;
        let next_entry = entry_after(block, blocks.get(turn + 1), visited_after);
        let local = |square: Square| Square::at(square.row - corner.row, square.col - corner.col);
        let order = solved.entry((size, local(entry), local(next_entry))).or_insert_with(|| {
            cover(size, local(entry), local(next_entry))
                .expect("every kind of block can be covered")
        });
        for (row, visits) in order.chunks(size.cols as usize).enumerate() {
            for (col, visit) in visits.iter().enumerate() {
                numbers[corner.row as usize + row][corner.col as usize + col] =
                    visited as u32 + visit;
            }
        }
        entry = next_entry;
        visited = visited_after;
    }
    numbers
}

/// The blocks in the order of the tour: to the right, one band down, to the left, and so on.
fn snake(side: i64) -> Vec<Block> {
    // Each side is cut into one piece of 5 to 10 squares, and then pieces of 6.
    let first = if side <= 10 { side } else { 5 + (side - 5) % 6 };
    let mut pieces = vec![(0, first)];
    pieces.extend((first..side).step_by(6).map(|start| (start, 6)));
    let mut blocks = Vec::new();
    let mut across = pieces.clone();
    for &(row, rows) in &pieces {
        for &(col, cols) in &across {
            blocks.push(Block { corner: Square { row, col }, size: Board { rows, cols } });
        }
        across.reverse();
    }
    blocks
}

/// Where the knight goes from `block`, once it has made `visits` visits in all.
fn entry_after(block: Block, next: Option<&Block>, visits: i64) -> Square {
    let Square { row, col } = block.corner;
    // Two neighbouring squares just outside the block. The last block ends as if one lay below it.
    let (one, other) = match next {
        Some(next) if next.corner.row == row => {
            let beside = if next.corner.col > col { next.corner.col } else { col - 1 };
            (Square::at(row, beside), Square::at(row + 1, beside))
        }
        _ => {
            let below = row + block.size.rows;
            (Square::at(below, col), Square::at(below, col + 1))
        }
    };
    // A move changes colour, so only one of them can be the next visit.
    if (one.row + one.col) % 2 == visits % 2 { one } else { other }
}
