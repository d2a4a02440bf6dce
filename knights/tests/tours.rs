//! Every tour is checked move by move.

use knights::Tour;
use pretty_assertions::assert_eq;

fn check(side: i64) {
    let tour = Tour::new(side).unwrap_or_else(|| panic!("no tour of side {}", side));
    let mut path = vec![None; (side * side) as usize];
    for row in 0..side {
        assert_eq!(tour.row(row).count() as i64, side);
        for (col, visit) in (0i16..).zip(tour.row(row)) {
            assert_eq!(path[visit as usize].replace((row as i16, col)), None, "side {side}");
        }
    }
    assert_eq!(path[0], Some((0, 0)));
    for step in path.windows(2) {
        let (from, to) = (step[0].unwrap(), step[1].unwrap());
        assert_eq!((i32::from(from.0 - to.0) * i32::from(from.1 - to.1)).abs(), 2, "side {side}");
    }
}

#[test]
fn every_side_up_to_200_that_has_a_tour() {
    (5..=200).chain([1]).for_each(check);
}

#[test]
fn large_sides() {
    for side in [261, 352, 999, 1000, 4000] {
        check(side);
    }
}

#[test]
fn sides_with_no_tour() {
    assert!([-1, 0, 2, 3, 4].iter().all(|&side| Tour::new(side).is_none()));
}
