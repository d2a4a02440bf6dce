//! Makes every code block of the guide a doctest.

macro_rules! chapters {
    ($($module:ident: $file:literal,)*) => {$(
        #[cfg(doctest)]
        #[doc = include_str!($file)]
        mod $module {}
    )*};
}

chapters! {
    start: "0-start.md",
    moves: "1-moves.md",
    counting: "2-counting.md",
    bfs: "3-bfs.md",
    formula: "4-formula.md",
    exactly_k: "5-exactly-k.md",
    dp: "6-dp.md",
    tours: "7-tours.md",
    state: "8-state.md",
    matching: "9-matching.md",
    profiles: "10-profiles.md",
    endless: "11-endless.md",
    games: "12-games.md",
}
