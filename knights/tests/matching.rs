//! The matching against trying every choice.

use knights::maximum_matching;
use pretty_assertions::assert_eq;
use std::collections::HashSet;

fn most(edges: &[Vec<usize>], taken: u32) -> usize {
    let Some((first, rest)) = edges.split_first() else { return 0 };
    let free = first.iter().filter(|&&right| taken & (1 << right) == 0);
    free.map(|right| 1 + most(rest, taken | (1 << right))).fold(most(rest, taken), usize::max)
}

#[test]
fn every_graph_of_four_vertices_a_side() {
    for graph in 0..1u32 << 16 {
        let rights =
            |left: usize| (0..4).filter(|right| graph & (1 << (4 * left + right)) != 0).collect();
        let edges: Vec<Vec<usize>> = (0..4).map(rights).collect();
        let pairs = maximum_matching(&edges);
        let (lefts, rights): (HashSet<_>, HashSet<_>) = pairs.iter().copied().unzip();
        assert!(pairs.iter().all(|(left, right)| edges[*left].contains(right)));
        assert_eq!([pairs.len(), lefts.len(), rights.len()], [most(&edges, 0); 3], "{edges:?}");
    }
}
