//! What both tour checkers verify.

/// Accepts `side` lines of `side` visit numbers that count up from `first` at `start` (a row and a
/// column, from 0) by knight moves.
pub fn check(output: &str, side: usize, first: usize, start: (usize, usize)) -> Result<(), String> {
    let lines: Vec<&str> = output.trim_end().lines().collect();
    if lines.len() != side || lines.iter().any(|line| line.split_whitespace().count() != side) {
        return Err(format!("expected {side} lines of {side} numbers"));
    }
    let mut path = vec![None; side * side];
    for (row, line) in lines.iter().enumerate() {
        for (col, word) in line.split_whitespace().enumerate() {
            let visit = word.parse().ok().and_then(|number: usize| number.checked_sub(first));
            match visit.and_then(|visit| path.get_mut(visit)) {
                Some(square @ None) => *square = Some((row, col)),
                Some(_) => return Err(format!("line {}: {word} is used twice", row + 1)),
                None => return Err(format!("line {}: {word:?} is not a visit number", row + 1)),
            }
        }
    }
    let path: Vec<(usize, usize)> = path.into_iter().flatten().collect();
    if path[0] != start {
        return Err(format!("{first} belongs in row {}, column {}", start.0 + 1, start.1 + 1));
    }
    let is_move = |step: &[(usize, usize)]| {
        step[0].0.abs_diff(step[1].0) * step[0].1.abs_diff(step[1].1) == 2
    };
    match path.windows(2).position(|step| !is_move(step)) {
        Some(at) => Err(format!("{} to {} is not a knight move", first + at, first + at + 1)),
        None => Ok(()),
    }
}
