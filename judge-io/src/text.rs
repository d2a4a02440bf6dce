//! This crate's own text, so that a bundler can stand it in for proconio.

/// Each source file's name and text.
pub const SOURCE_TEXT: &[(&str, &str)] = &[
    ("cases.rs", include_str!("cases.rs")),
    ("grid.rs", include_str!("grid.rs")),
    ("lib.rs", include_str!("lib.rs")),
    ("macros.rs", include_str!("macros.rs")),
    ("marker.rs", include_str!("marker.rs")),
    ("output.rs", include_str!("output.rs")),
    ("print.rs", include_str!("print.rs")),
    ("range.rs", include_str!("range.rs")),
    ("source.rs", include_str!("source.rs")),
];
