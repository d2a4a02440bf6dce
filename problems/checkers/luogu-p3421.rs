//! Any two short moves that reach the same squares as the input's.

type Move = (i64, i64);

pub fn check(input: &str, output: &str, _answer: &str) -> Result<(), String> {
    let given: Vec<i64> =
        input.split_whitespace().skip(1).map(|word| word.parse().unwrap()).collect();
    let moves: Vec<Move> = given.chunks(2).map(|pair| (pair[0], pair[1])).collect();
    let in_bounds =
        |word: &str| word.parse().ok().filter(|number| (-10_000..=10_000).contains(number));
    let Some(&[a, b, c, d]) =
        output.split_whitespace().map(in_bounds).collect::<Option<Vec<i64>>>().as_deref()
    else {
        return Err("expected two moves, with all four numbers within +-10000".into());
    };
    // A lattice's cell has the gcd of all cross products as its area. The answer's lattice is the
    // same if it holds every move and has the same area.
    let crosses = moves.iter().flat_map(|&one| moves.iter().map(move |&other| cross(one, other)));
    let (wanted, area) = (crosses.fold(0, gcd), cross((a, b), (c, d)).abs());
    if area == 0 {
        return Err("your two moves lie on one line, and the piece's moves do not".into());
    }
    for &step in &moves {
        if cross(step, (a, b)) % area != 0 || cross(step, (c, d)) % area != 0 {
            return Err(format!("the piece reaches {step:?}, and your two moves do not"));
        }
    }
    if area != wanted {
        return Err("your two moves reach squares that the piece does not".into());
    }
    Ok(())
}

fn cross(one: Move, other: Move) -> i64 {
    one.0 * other.1 - one.1 * other.0
}

fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a.abs() } else { gcd(b, a % b) }
}
