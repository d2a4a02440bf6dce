//! Maximum matching in a bipartite graph. The guide's chapter 9 has the argument.

use std::collections::VecDeque;

/// The pairs `(left, right)` of a maximum matching, where `edges[left]` lists the right vertices
/// next to `left`. O(vertices x edges) at worst, and no recursion.
///
/// ```
/// assert_eq!(knights::maximum_matching(&[vec![0, 1], vec![0]]), [(1, 0), (0, 1)]);
/// ```
pub fn maximum_matching(edges: &[Vec<usize>]) -> Vec<(usize, usize)> {
    let rights = edges.iter().flatten().max().map_or(0, |last| last + 1);
    let (mut left_of, mut right_of) = (vec![None; rights], vec![None; edges.len()]);
    while augment(edges, &mut left_of, &mut right_of) {}
    left_of.iter().enumerate().filter_map(|(right, left)| Some(((*left)?, right))).collect()
}

/// Searches from all unmatched left vertices at once, and flips one augmenting path for each
/// that finds one. Tells whether any did.
fn augment(
    edges: &[Vec<usize>],
    left_of: &mut [Option<usize>],
    right_of: &mut [Option<usize>],
) -> bool {
    let unmatched = (0..edges.len()).filter(|&left| right_of[left].is_none());
    let mut queue: VecDeque<_> = unmatched.map(|left| (left, left)).collect();
    let (mut reached_from, mut has_grown) = (vec![None; left_of.len()], false);
    while let Some((left, root)) = queue.pop_front() {
        for &right in &edges[left] {
            if right_of[root].is_some() || reached_from[right].is_some() {
                continue;
            }
            reached_from[right] = Some(left);
            if let Some(partner) = left_of[right] {
                queue.push_back((partner, root));
                continue;
            }
            // Back to the root, each left vertex takes the right one that it reached.
            let mut freed = Some(right);
            while let Some(right) = freed {
                left_of[right] = reached_from[right];
                freed = reached_from[right].and_then(|left| right_of[left].replace(right));
            }
            has_grown = true;
        }
    }
    has_grown
}
