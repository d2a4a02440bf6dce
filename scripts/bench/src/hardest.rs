//! The hardest input that each statement allows.

use fastrand::{Rng, i64 as any};
use itertools::Itertools;

const BILLION: i64 = 1_000_000_000;

/// The input at `scale` 1, or ten times as large at 10; `None` where the format has one size.
pub fn input(id: &str, scale: usize) -> Option<String> {
    fastrand::seed(1);
    let side = |side: usize| (side as f64 * (scale as f64).sqrt()) as usize;
    let lines = |count: usize, line: &dyn Fn() -> String| {
        (0..count * scale).map(|_| line() + "\n").join("")
    };
    let counted = |count: usize, line: &dyn Fn() -> String| {
        format!("{}\n{}", count * scale, lines(count, line))
    };
    let pair = || format!("{} {}", any(1..=BILLION), any(1..=BILLION));
    let square = || format!("{}{}", fastrand::char('a'..='h'), any(1..=8));
    let fixed = |input: &str| (scale == 1).then(|| input.to_owned());
    Some(match id {
        "atcoder-abc145-d" => format!("{0} {0}", 999_999 * scale),
        "atcoder-abc239-c" => fixed("-1000000000 -1000000000 1000000000 1000000000")?,
        // Knights close together, so that the nine sorted runs interleave.
        "atcoder-abc377-c" => format!(
            "{BILLION} {}",
            counted(200_000, &|| {
                format!(
                    "{} {}",
                    BILLION - any(0..side(2000) as i64),
                    BILLION - any(0..side(2000) as i64)
                )
            })
        ),
        "beecrowd-1100" | "beecrowd-2808" => lines(1, &|| "a1 h8".into()),
        "beecrowd-1147" => lines(1, &|| "4d\n1a\n1b\n1c\n1d\n1e\n1f\n1g\n1h".into()) + "0",
        "beecrowd-1513" => {
            format!("{0} {0} 15\n{1}0 0 0", side(100), open_board(side(100), "CPPPPPPPPPPPPPPP"))
        }
        "boj-1331" => fixed(&"A1\nB3\n".repeat(18))?,
        "boj-6004" => format!("{0} {0}\n{1}", side(150), open_board(side(150), "KH")),
        "boj-7562" => format!("1\n{}\n0 0\n{1} {1}", side(300), side(300) - 1),
        "codegolf-distance-grid" => fixed("0 0")?,
        "cses-1072" => (10_000 * scale).to_string(),
        // The start from which the search steps back most.
        "cses-1689" => fixed("3 5")?,
        "cses-3217" | "gfg-knights-tour" => side(1000).to_string(),
        "cses-3218" | "gfg-black-and-white" => counted(100_000, &pair),
        "dmoj-ccc10j5" => fixed("1 1\n8 8")?,
        "gfg-k-move-reach" => {
            counted(100_000, &|| format!("{} {} 3 {BILLION}", any(0..BILLION), any(0..BILLION)))
        }
        "gfg-knight-probability" => format!("{} 50 50 100", side(100)),
        "gfg-knight-walk" => format!("{0} 1 1 {0} {0}", side(1000)),
        "gfg-pawn-attackers" => counted(100_000, &pair) + "5 5",
        "gfg-possible-moves" => {
            let row = || (0..side(1000)).map(|_| any(0..=1)).join(" ");
            format!("{0} {0}\n{1}\n5 5", side(1000), (0..side(1000)).map(|_| row()).join("\n"))
        }
        // Each rock is on a path from all those before it.
        "kattis-endlessknight" => counted(100, &|| {
            let rocks =
                (1..=10).map(|rock| format!("{0} {0}", 1 + 9_006_300 * rock + 3 * rock)).join("\n");
            format!("100000000 100000000 10\n{rocks}")
        }),
        "kattis-hidingplaces" => counted(64, &square),
        "kattis-knightjump" => format!("{}\n{}", side(100), open_board(side(100), "K")),
        // Every A and S has to look at all its neighbours.
        "kattis-knightsearch" => {
            format!(
                "{}\n{}",
                side(100),
                (0..side(100).pow(2)).map(|_| ["A", "S"][any(0..2) as usize]).join("")
            )
        }
        "kattis-knightsfen" => counted(14, &|| "00000\n00001\n00 11\n01111\n11111".into()),
        "kattis-knightstrip" => lines(1, &|| format!("-{BILLION} {BILLION}")) + "END",
        "kattis-nineknights" => fixed("k.k.k\n.k.k.\nk.k.k\n.k.k.\nk.k.k")?,
        "spoj-nakanj" => counted(4096, &|| format!("{} {}", square(), square())),
        "uva-696" => lines(1, &|| "500 500".into()) + "0 0",
        _ => return None,
    })
}

/// A board with no walls, which leaves a search the most to do, and `pieces` at random.
fn open_board(side: usize, pieces: &str) -> String {
    let mut letters = pieces.chars().pad_using(side * side, |_| '.').collect_vec();
    Rng::with_seed(1).shuffle(&mut letters);
    letters.chunks(side).map(|row| String::from_iter(row) + "\n").collect()
}
