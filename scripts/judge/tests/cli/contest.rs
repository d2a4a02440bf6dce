//! Runs docs/contest.md.
#![cfg(unix)]

use crate::walkthrough::follow;

#[test]
fn the_walk_through_a_contest_works() {
    let folder = tempfile::tempdir().unwrap();
    follow(include_str!("../../../../docs/contest.md"), &folder);
}
