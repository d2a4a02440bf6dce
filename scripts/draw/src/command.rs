//! `cargo draw`: the command line.

use crate::subjects::{endless, games, matching, moves, profile, search, tables, tour};
use crate::{svg, terminal};
use anyhow::{Context, Result, ensure};
use clap::{Parser, Subcommand};
use knights::{Board, Square};

/// Draws what a knight can do.
#[derive(Parser)]
#[command(
    name = "cargo draw",
    bin_name = "cargo draw",
    after_help = "Examples:
  cargo draw distance d4
  cargo draw reach c9 4 --board 17x12
  cargo draw tour --board 17 --svg > tour.svg"
)]
pub struct Options {
    #[command(subcommand)]
    subject: Subject,
    /// SIDE or ROWSxCOLS, each up to 26 [default: 8, or what suits the picture]
    #[arg(long, global = true, value_parser = board)]
    board: Option<Board>,
    /// Print SVG instead of text
    #[arg(long, global = true)]
    svg: bool,
}

#[derive(Subcommand)]
enum Subject {
    /// The moves from a square
    Moves {
        #[arg(value_parser = square)]
        from: Square,
    },
    /// Every pair of squares that attack each other
    Attacks,
    /// The distance from a square to each other
    Distance {
        #[arg(value_parser = square)]
        from: Square,
    },
    /// A breadth-first search, level by level
    Levels {
        #[arg(value_parser = square)]
        from: Square,
    },
    /// The distances around a knight on an endless board
    Rings,
    /// The squares after exactly K moves
    Reach {
        #[arg(value_parser = square)]
        from: Square,
        k: u32,
    },
    /// A shortest path
    Path {
        #[arg(value_parser = square)]
        from: Square,
        #[arg(value_parser = square)]
        to: Square,
    },
    /// The table of walks of 0 to K moves, and the sum that makes one square's entry
    Walks {
        #[arg(value_parser = square)]
        from: Square,
        #[arg(value_parser = clap::value_parser!(u8).range(1..=8))]
        k: u8,
    },
    /// Held-Karp's table, for a round trip that captures up to four pawns
    Subsets {
        #[arg(value_parser = square)]
        home: Square,
        #[arg(value_parser = square, required = true)]
        pawns: Vec<Square>,
    },
    /// The graph that is left when the free squares are contracted
    Contract {
        #[arg(value_parser = square)]
        from: Square,
        #[arg(value_parser = square)]
        to: Square,
        #[arg(value_parser = square)]
        free: Vec<Square>,
    },
    /// The profile of these knights, column by column
    Profile {
        #[arg(value_parser = square)]
        knights: Vec<Square>,
    },
    /// A tour, with the joins between its blocks
    Tour,
    /// A maximum matching among the attacks
    Matching,
    /// A matching that is not maximum, and an augmenting path
    Augment,
    /// The Grundy numbers of the hyper knight's game
    Grundy,
    /// The round in which each knight appears, from a band of N
    Growth {
        #[arg(value_parser = clap::value_parser!(u8).range(1..=36))]
        n: u8,
    },
    /// The squares that two moves reach from the centre, forwards or backwards
    #[command(allow_negative_numbers = true)]
    Lattice { a: i8, b: i8, c: i8, d: i8 },
}

impl Subject {
    fn usual_board(&self) -> Board {
        match self {
            Subject::Rings => Board::square(25),
            Subject::Augment => Board { rows: 3, cols: 4 },
            Subject::Growth { n } => endless::board_for_growth((*n).into()),
            Subject::Lattice { .. } => Board::square(13),
            _ => Board::CHESS,
        }
    }
}

fn board(text: &str) -> Result<Board> {
    let (rows, cols) = text.split_once(['x', 'X']).unwrap_or((text, text));
    let side = |side: &str| side.parse().ok().filter(|side| (1..=26).contains(side));
    let sides =
        side(rows).zip(side(cols)).context("expected sides from 1 to 26, as in 8 or 3x12")?;
    Ok(Board { rows: sides.0, cols: sides.1 })
}

fn square(text: &str) -> Result<Square> {
    let square =
        Board::square(26).squares().find(|&square| square.name().eq_ignore_ascii_case(text));
    square.context("expected a square from a1 to z26")
}

impl Options {
    /// `command` is the whole command line, which an SVG figure keeps.
    pub fn draw(self, command: &str) -> Result<String> {
        let Options { subject, board, svg } = self;
        let board = board.unwrap_or_else(|| subject.usual_board());
        let on_board = |square| {
            ensure!(
                board.contains(square),
                "{} is off the {} x {} board",
                square.name(),
                board.rows,
                board.cols
            );
            Ok(square)
        };
        let all_on_board = |squares: Vec<Square>| -> Result<Vec<Square>> {
            squares.into_iter().map(on_board).collect()
        };
        let figure = match subject {
            Subject::Moves { from } => moves::moves(board, on_board(from)?),
            Subject::Attacks => moves::attacks(board),
            Subject::Distance { from } => moves::distance(board, on_board(from)?),
            Subject::Levels { from } => search::levels(board, on_board(from)?)?,
            Subject::Rings => moves::rings(board),
            Subject::Reach { from, k } => moves::reach(board, on_board(from)?, k.into()),
            Subject::Path { from, to } => moves::path(board, on_board(from)?, on_board(to)?)?,
            Subject::Walks { from, k } => tables::walks(board, on_board(from)?, k.into()),
            Subject::Subsets { home, pawns } => {
                tables::subsets(board, on_board(home)?, &all_on_board(pawns)?)?
            }
            Subject::Contract { from, to, free } => {
                search::contraction(board, on_board(from)?, on_board(to)?, &all_on_board(free)?)?
            }
            Subject::Profile { knights } => profile::profile(board, &all_on_board(knights)?)?,
            Subject::Tour => tour::tour(board)?,
            Subject::Matching => matching::matching(board),
            Subject::Augment => matching::augmenting_path(board)?,
            Subject::Grundy => games::grundy(board),
            Subject::Growth { n } => endless::growth(board, n.into())?,
            Subject::Lattice { a, b, c, d } => {
                endless::lattice(board, (a.into(), b.into()), (c.into(), d.into()))?
            }
        };
        Ok(if svg { svg::render(&figure, command) } else { terminal::render(&figure) })
    }
}
