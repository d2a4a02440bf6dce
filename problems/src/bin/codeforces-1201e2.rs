//! # Knightmare (hard)
//!
//! - judge: codeforces
//! - url: <https://codeforces.com/problemset/problem/1201/E2>
//! - technique: parity, two breadth-first searches
//! - complexity: O(n m)
//! - time-limit: 3 s
//! - memory-limit: 256 MB
//! - interactor: rust
//! - lesson: 12.2
//!
//! This problem is interactive. A white and a black knight take turns on an n x m board, white
//! first. A side wins by capturing the other, or by standing on its goal while the other does not
//! attack it. White's goal is (n/2, m/2), and black's is (n/2 + 1, m/2). Choose a side, and win
//! within 350 moves of your own; one side always can.
//!
//! Input: `n m`, then `x1 y1 x2 y2`: the white and the black knight, counted from 1. After that,
//! each move of the opponent as its landing square. `-1 -1` means that you have lost: exit.
//!
//! Output: `WHITE` or `BLACK`, then each move of yours as its landing square. Flush after every
//! line, and exit straight after the winning move.
//!
//! Constraints: n and m are even and from 6 to 1000. The knights are on different squares. Neither
//! is on its own goal, though it may be on the other's.
//!
//! ## Example
//!
//! ```text
//! 8 8
//! 2 3 1 8
//! ```
//!
//! ```text
//! WHITE
//! 4 4
//! ```
//!
//! ## Editorial
//!
//! Every move changes a knight's colour, so only one side can ever capture: white if the knights
//! start on different colours, and else black. Call that side the hunter, and the other the prey.
//! After each move of the hunter the knights are on one colour, so the prey never attacks it there.
//! One breadth-first search from each goal then decides between three cases.
//!
//! If the hunter can reach its goal first, it runs there. It is not attacked, so it has won.
//!
//! If not, it may still reach the prey's goal at most one turn after the prey could. Should the
//! prey be on that goal, this is a capture. Otherwise the prey is an even distance away, and it is
//! the prey's turn. It must not step to distance 1, where the hunter attacks, so it steps to
//! distance 3 or more, and from there needs three further moves. The two goals are neighbours,
//! which is three moves apart, and the hunter moves next. So the hunter gets home one turn sooner.
//!
//! If the hunter is too late for that too, the prey runs along a shortest path. Could the hunter
//! capture it anywhere on that path, it could follow the rest of the path and reach the goal one
//! turn after the prey. We have just said that it cannot, so the prey is safe, and wins the race.
//!
//! Pitfall: capture whenever you can, before any other move. The opponent may land on its goal
//! under your attack, and wins if you walk on. And the hunter may start on the prey's goal, in
//! which case it heads for its own at once.
//!
//! Guide: docs/guide/12-games.md

use judge_io::{input, reject};
use knights::{Board, Distances, Square};

const WHITE: usize = 0;
const BLACK: usize = 1;

fn main() {
    input! { n: i64 in 6..=4000, m: i64 in 6..=4000, starts: [(i64 in 1..=n, i64 in 1..=m); 2] }
    let board = Board { rows: n, cols: m };
    let starts = [WHITE, BLACK].map(|side| Square::at(starts[side].0 - 1, starts[side].1 - 1));
    let goals = [Square::at(n / 2 - 1, m / 2 - 1), Square::at(n / 2, m / 2 - 1)];
    if n % 2 == 1 || m % 2 == 1 || starts[WHITE] == starts[BLACK] {
        reject("expected even sides, and the knights on different squares");
    }
    let to_goal = goals.map(|goal| Distances::new(board, goal, &[]));
    let (side, must_block) = choose(starts, &to_goal);

    // `println!` sends each line at once, so the judge sees it with no flush.
    println!("{}", if side == WHITE { "WHITE" } else { "BLACK" });
    let mut mine = starts[side];
    let mut theirs = if side == WHITE { starts[BLACK] } else { read_move(board) };
    let mut heading = if must_block { 1 - side } else { side };
    loop {
        if mine == goals[1 - side] {
            heading = side;
        }
        let nearest = board.moves(mine).min_by_key(|&next| to_goal[heading].to(next));
        mine = if mine.attacks(theirs) { theirs } else { nearest.expect("a knight can move") };
        println!("{} {}", mine.row + 1, mine.col + 1);
        if mine == theirs || (mine == goals[side] && !theirs.attacks(mine)) {
            return;
        }
        theirs = read_move(board);
    }
}

/// The side that wins, and whether it has to go to the other side's goal first.
fn choose(starts: [Square; 2], to_goal: &[Distances; 2]) -> (usize, bool) {
    let colour = |side: usize| (starts[side].row + starts[side].col) % 2;
    let (hunter, prey) =
        if colour(WHITE) != colour(BLACK) { (WHITE, BLACK) } else { (BLACK, WHITE) };
    // The turn of the game on which a side can reach a goal. White has the odd turns.
    let arrival = |side: usize, goal: usize| {
        let moves = to_goal[goal].to(starts[side]).expect("the board is connected");
        if side == WHITE { 2 * moves - 1 } else { 2 * moves }
    };
    if arrival(hunter, hunter) < arrival(prey, prey) {
        (hunter, false)
    } else if arrival(hunter, prey) <= arrival(prey, prey) + 1 {
        // Arriving one turn after the prey is a capture on its goal.
        (hunter, true)
    } else {
        (prey, false)
    }
}

fn read_move(board: Board) -> Square {
    input! { x: i64 in -1..=board.rows, y: i64 in -1..=board.cols }
    if x == -1 {
        std::process::exit(0);
    }
    Square::at(x - 1, y - 1)
}
