//! The opponent in Knightmare.
//!
//! A case is `n m x1 y1 x2 y2`, and then the opponent's style: `best`, which is the default, or
//! `rash`. `best` plays from the solved game on a small board, and on a large one heads for its goal
//! without stepping under attack. `rash` heads for its goal whatever attacks it. Both capture if they can.

use std::collections::{HashMap, VecDeque};
use std::io::{Read, stdin};

const MOST_MOVES: u32 = 350;
/// The most squares of a board whose game is solved.
const SMALL: i32 = 100;

type Square = (i32, i32);

/// The knights, white's first, and the side that is to move.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub knights: [Square; 2],
    pub mover: usize,
}

pub struct Game {
    pub rows: i32,
    pub cols: i32,
}

pub fn interact(input: &str) -> Result<(), String> {
    let words: Vec<&str> = input.split_whitespace().collect();
    let number = |at: usize| words[at].parse::<i32>().expect("a case starts with six numbers");
    let is_rash = match words.get(6).copied() {
        None | Some("best") => false,
        Some("rash") => true,
        Some(other) => panic!("the style is `best` or `rash`, not {other:?}"),
    };
    let game = Game { rows: number(0), cols: number(1) };
    let mut position =
        Position { knights: [(number(2), number(3)), (number(4), number(5))], mover: 0 };
    println!("{}\n{}", words[..2].join(" "), words[2..6].join(" "));
    let solver = match read_word()?.as_str() {
        "WHITE" => 0,
        "BLACK" => 1,
        other => return Err(format!("expected WHITE or BLACK, found {other:?}")),
    };
    let to_goal = game.distances(game.goal(1 - solver));
    let solved =
        if !is_rash && game.rows * game.cols <= SMALL { game.solve() } else { HashMap::new() };
    let lost = |reason: String| {
        println!("-1 -1");
        Err(reason)
    };

    let mut moves = 0;
    loop {
        let mut options = game.options(position);
        position = if position.mover == solver {
            moves += 1;
            let square = (read_number()?, read_number()?);
            match options.find(|next| next.knights[solver] == square) {
                Some(next) => next,
                None => {
                    return lost(format!(
                        "{square:?} is not a move from {:?}",
                        position.knights[solver]
                    ));
                }
            }
        } else {
            let promise =
                |next: &Position| {
                    let (mine, theirs) = (next.knights[1 - solver], next.knights[solver]);
                    let outcome =
                        game.winner(*next).map(|winner| (winner, 0)).or(solved.get(next).copied());
                    // Win soon, or lose late.
                    let worth = outcome.map_or(0, |(winner, turns)| {
                        if winner == solver { turns - 1000 } else { 1000 - turns }
                    });
                    (worth, attacks(mine, theirs) == is_rash, -to_goal[game.index(mine)])
                };
            let rashly = |next: &Position| {
                let captures = next.knights[0] == next.knights[1];
                (captures, -to_goal[game.index(next.knights[1 - solver])], promise(next))
            };
            let choice =
                if is_rash { options.max_by_key(rashly) } else { options.max_by_key(promise) };
            choice.expect("a knight can move")
        };
        match game.winner(position) {
            Some(winner) if winner == solver => break,
            Some(_) => {
                let (opponent, own) = (position.knights[1 - solver], position.knights[solver]);
                let way = if opponent == own { "by a capture on" } else { "on its goal," };
                return lost(format!("the opponent wins {way} {opponent:?}"));
            }
            None if moves == MOST_MOVES => return lost(format!("no win in {MOST_MOVES} moves")),
            None if position.mover == solver => {
                let (x, y) = position.knights[1 - solver];
                println!("{x} {y}");
            }
            None => {}
        }
    }
    read_word().map_or(Ok(()), |word| Err(format!("{word:?} follows the winning move")))
}

fn read_word() -> Result<String, String> {
    let bytes = stdin().lock().bytes().map_while(Result::ok).skip_while(u8::is_ascii_whitespace);
    let word: Vec<u8> = bytes.take_while(|byte| !byte.is_ascii_whitespace()).take(100).collect();
    if word.is_empty() {
        Err("the solution stopped before it had won".into())
    } else {
        Ok(String::from_utf8_lossy(&word).into())
    }
}

fn read_number() -> Result<i32, String> {
    let word = read_word()?;
    word.parse().map_err(|_| format!("expected a coordinate, found {word:?}"))
}

fn attacks(one: Square, other: Square) -> bool {
    (one.0 - other.0).abs() * (one.1 - other.1).abs() == 2
}

impl Game {
    fn goal(&self, side: usize) -> Square {
        (self.rows / 2 + side as i32, self.cols / 2)
    }

    fn index(&self, (x, y): Square) -> usize {
        ((x - 1) * self.cols + y - 1) as usize
    }

    fn jumps(&self, (x, y): Square) -> impl Iterator<Item = Square> {
        let jumps = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)];
        let is_inside =
            |(x, y): &Square| (1..=self.rows).contains(x) && (1..=self.cols).contains(y);
        jumps.into_iter().map(move |(dx, dy)| (x + dx, y + dy)).filter(is_inside)
    }

    fn options(&self, position: Position) -> impl Iterator<Item = Position> {
        self.jumps(position.knights[position.mover]).map(move |square| {
            let mut knights = position.knights;
            knights[position.mover] = square;
            Position { knights, mover: 1 - position.mover }
        })
    }

    /// The side that has won, in a position that a move has just led to.
    fn winner(&self, Position { knights, mover }: Position) -> Option<usize> {
        if knights[0] == knights[1] {
            return Some(1 - mover);
        }
        // A knight that was attacked on its goal wins first, if the attacker walks on.
        [mover, 1 - mover]
            .into_iter()
            .find(|&side| knights[side] == self.goal(side) && !attacks(knights[0], knights[1]))
    }

    fn distances(&self, source: Square) -> Vec<i32> {
        let mut distance = vec![-1; (self.rows * self.cols) as usize];
        distance[self.index(source)] = 0;
        let mut queue = VecDeque::from([source]);
        while let Some(square) = queue.pop_front() {
            for next in self.jumps(square) {
                if distance[self.index(next)] < 0 {
                    distance[self.index(next)] = distance[self.index(square)] + 1;
                    queue.push_back(next);
                }
            }
        }
        distance
    }

    /// For each position that is decided: who wins with best play, and in how many turns.
    pub fn solve(&self) -> HashMap<Position, (usize, i32)> {
        let squares: Vec<Square> =
            (1..=self.rows).flat_map(|x| (1..=self.cols).map(move |y| (x, y))).collect();
        let pairs =
            squares.iter().flat_map(|&white| squares.iter().map(move |&black| [white, black]));
        let mut open: Vec<Position> =
            pairs.flat_map(|knights| [0, 1].map(|mover| Position { knights, mover })).collect();
        let mut solved: HashMap<_, _> = open
            .iter()
            .filter_map(|&position| Some((position, (self.winner(position)?, 0))))
            .collect();
        for turns in 1.. {
            open.retain(|position| !solved.contains_key(position));
            let decide = |&position: &Position| {
                let winners: Vec<_> = self
                    .options(position)
                    .map(|next| solved.get(&next).map(|known| known.0))
                    .collect();
                let can_win = winners.contains(&Some(position.mover));
                let winner = if can_win { position.mover } else { 1 - position.mover };
                (can_win || !winners.contains(&None)).then_some((position, (winner, turns)))
            };
            let decided: Vec<_> = open.iter().filter_map(decide).collect();
            if decided.is_empty() {
                break;
            }
            solved.extend(decided);
        }
        solved
    }
}
