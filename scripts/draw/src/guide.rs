//! Makes every code block of the guide a doctest.

macro_rules! chapters {
    ($($module:ident: $file:literal,)*) => {$(
        #[doc = include_str!(concat!("../../../docs/guide/", $file))]
        mod $module {}
    )*};
}

chapters! {
    moves: "1-moves.md",
    counting: "2-counting.md",
    bfs: "3-bfs.md",
    formula: "4-formula.md",
    exactly_k: "5-exactly-k.md",
    dp: "6-dp.md",
    tours: "7-tours.md",
}
