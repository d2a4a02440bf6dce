//! A solution of codeforces-1201e2 that makes one mistake.

use std::collections::HashMap;

type Square = (i32, i32);

pub struct Mistakes {
    pub never_captures: bool,
    /// It sees that it can block by walking to the other side's goal, but not by starting there.
    pub misses_its_start: bool,
}

pub fn play(mistakes: Mistakes) {
    let mut words = std::io::stdin().lines().flat_map(|line| {
        line.unwrap().split_whitespace().map(|word| word.parse().unwrap()).collect::<Vec<i32>>()
    });
    let mut read = || words.next().zip(words.next()).unwrap();
    let ((n, m), starts) = (read(), [read(), read()]);
    let attacks = |a: Square, b: Square| ((a.0 - b.0) * (a.1 - b.1)).abs() == 2;
    let jumps = move |at: Square| {
        let near = (-2..=2).flat_map(move |dx| (-2..=2).map(move |dy| (at.0 + dx, at.1 + dy)));
        near.filter(move |&to| {
            attacks(at, to) && (1..=n).contains(&to.0) && (1..=m).contains(&to.1)
        })
    };
    let goals = [(n / 2, m / 2), (n / 2 + 1, m / 2)];
    let to_goal = goals.map(|goal| {
        let (mut distance, mut level) = (HashMap::new(), vec![goal]);
        for moves in 0..n + m {
            level.retain(|&at| !distance.contains_key(&at) && distance.insert(at, moves).is_none());
            level = level.into_iter().flat_map(jumps).collect();
        }
        distance
    });
    let hunter = usize::from((starts[0].0 + starts[0].1 + starts[1].0 + starts[1].1) % 2 == 0);
    let arrival = |side: usize, goal: usize| 2 * to_goal[goal][&starts[side]] + side as i32;
    let prey = 1 - hunter;
    let overlooks_it = mistakes.misses_its_start && starts[hunter] == goals[prey];
    let (side, mut heading) = match arrival(prey, prey) {
        turn if arrival(hunter, hunter) < turn => (hunter, hunter),
        turn if arrival(hunter, prey) <= turn + 1 && !overlooks_it => (hunter, prey),
        _ => (prey, prey),
    };
    println!("{}", ["WHITE", "BLACK"][side]);
    let (mut mine, mut theirs) = (starts[side], if side == 0 { starts[1] } else { read() });
    while theirs != (-1, -1) {
        if mine == goals[1 - side] {
            heading = side;
        }
        let nearest = jumps(mine).min_by_key(|next| to_goal[heading][next]).unwrap();
        mine = if attacks(mine, theirs) && !mistakes.never_captures { theirs } else { nearest };
        println!("{} {}", mine.0, mine.1);
        if mine == theirs || (mine == goals[side] && !attacks(mine, theirs)) {
            return;
        }
        theirs = read();
    }
}
