//! Random libraries that are made to mislead a cutter. Each bundle has to print what Cargo's build does.
//!
//! `JUDGE_SEEDS=200 cargo test --workspace --test cli generated -- --nocapture` is a long run.

use crate::project::Project;
use itertools::Itertools;
use judge_kit::random::Random;

/// Each is a library's items, with `@` for a number of its own, and an expression that uses them.
/// `<<A|B>>` is a choice.
const PARTS: [(&str, &str); 12] = [
(
"#[macro_export] macro_rules! base@ { () => { 7 } } #[macro_export] macro_rules! twice@ { () => { 2 * <<base@|$crate::base@>>!() } }
pub fn within@() -> u32 { twice@!() }",
"{ macro_rules! base@ { () => { 50 } } LIB::twice@!() + within@() }",
),
(
"#[macro_export] macro_rules! size@ { () => { <<if cfg!(feature = \"large\") { 9 } else { 1 }|{ #[cfg(feature = \"large\")] let n = 9; #[cfg(not(feature = \"large\"))] let n = 1; n }>> } }
pub fn within@() -> u32 { size@!() }",
"10 * LIB::size@!() + within@()",
),
(
"#[macro_export] macro_rules! name@ { () => { env!(<<\"CARGO_PKG_NAME\"|\"CARGO_CRATE_NAME\">>).as_bytes()[0] as u32 } }
pub fn within@() -> u32 { name@!() }",
"1000 * LIB::name@!() + within@()",
),
    (
        "pub struct Guard@; <<|mod hidden@ { use super::*; const _: () = {>>impl Drop for Guard@ { fn drop(&mut self) { println!(\"drop @\") } }<<|}; }>>",
        "{ let _guard = Guard@; @ }",
    ),
    (
        "pub trait Size@ { fn size@(&self) -> u32; } impl<T> Size@ for [T] { fn size@(&self) -> u32 { 1 } } pub struct Spare@;
        macro_rules! sizes@ { ($($t:ty),*) => {$( impl Size@ for Vec<$t> { fn size@(&self) -> u32 { 2 } } )*} } sizes@!(<<Spare@, ()|(), Spare@>>);",
        "vec![()].size@()",
    ),
    (
        "pub struct Item@; pub trait Name@ { fn name@(&self) -> u32 { 1 } } impl<T> Name@ for T {}
        <<|mod own@ { use super::*;>>impl Item@ { pub fn name@(&self) -> u32 { 2 } }<<|}>>",
        "Item@.name@() + 10 * 0u8.name@()",
    ),
    (
        "pub struct Cell@; pub trait Kind@ { fn kind@(&self) -> u32 { 1 } } impl<T> Kind@ for T {}
        macro_rules! own@ { ($t:ty, $f:ident) => { impl $t { pub fn $f(&self) -> u32 { 2 } } } } own@!(Cell@, kind@);",
        "Cell@.kind@()",
    ),
    (
        "mod codes@ { macro_rules! code@ { ($n:ident $v:expr) => { pub const $n: u32 = $v; } } <<code@!(LOW@ 1);|pub const LOW@: u32 = 1;>> code@!(HIGH@ 2); }
        pub fn level@(n: u32) -> u32 { use self::codes@::<<*|{LOW@, HIGH@}>>; match n { LOW@ => 10, HIGH@ => 20, _ => 30 } }",
        "level@(2) + level@(3)",
    ),
    (
        "pub mod far@ { pub fn pick@() -> u32 { 1 } pub fn other@() -> u32 { 5 } } pub mod near@ { pub use super::far@::*; <<pub fn pick@() -> u32 { 2 }|pub use super::far@::other@ as pick@;>> }",
        "near@::pick@()",
    ),
    (
        "pub trait Step@ { fn a(&self) -> u32 { 1 } fn b(&self) -> u32 { 2 } fn c(&self) -> u32; } impl Step@ for u8 { fn c(&self) -> u32 { 3 } <<|fn b(&self) -> u32 { 4 }>> }
        pub fn boxed@() -> Box<dyn Step@> { Box::new(0u8) }",
        "boxed@().b() + 10 * boxed@().c()",
    ),
    (
        "pub struct Inner@; impl Inner@ { pub fn get@(&self) -> u32 { 1 } } pub struct Outer@(pub Inner@);
        impl std::ops::Deref for Outer@ { type Target = Inner@; fn deref(&self) -> &Inner@ { &self.0 } }
        pub trait Get@ { fn get@(&self) -> u32 { 2 } } macro_rules! gets@ { ($($t:tt)*) => { impl Get@ for $($t)* {} } } <<gets@!(Outer@);|gets@!(u8);>>",
        "Outer@(Inner@).get@()",
    ),
    (
        "pub struct Count@(pub u32); impl Iterator for Count@ { type Item = u32; fn next(&mut self) -> Option<u32> { self.0 = self.0.checked_sub(1)?; Some(1) }
        <<|fn count(self) -> usize { 99 }>> }",
        "Count@(3).count() as u32",
    ),
];

/// Settles a part's choices, all the same way, since some come in pairs.
fn written(part: &str, number: usize, choice: usize) -> String {
    let (mut text, mut rest) = (String::new(), part);
    while let Some((before, after)) = rest.split_once("<<") {
        let (choices, after) = after.split_once(">>").unwrap();
        text += &format!("{before}{}", choices.split('|').nth(choice).unwrap());
        rest = after;
    }
    (text + rest).replace('@', &number.to_string())
}

/// A library of modules that import from each other, and a solution that uses about half of it.
fn program(seed: u64) -> (String, String) {
    let mut random = Random::new(seed);
    let (mut library, mut main) = (String::new(), String::new());
    for module in 0..4 {
        let (mut items, mut uses) = (String::new(), String::new());
        for number in (0..3).map(|at| 3 * module + at) {
            let (part, expression) = random.pick(&PARTS);
            items += &format!("{}\n", written(part, number, random.pick(&[0, 1])));
            let expression = expression.replace('@', &number.to_string());
            match random.int(0..=3) {
                0 => {
                    uses += &format!(
                        "println!(\"{{}}\", {});\n",
                        expression.replace("LIB", &format!("lib{seed}"))
                    )
                }
                1 if !expression.contains("LIB") => {
                    items += &format!("pub fn run{number}() -> u32 {{ {expression} }}\n");
                    uses += &format!("println!(\"{{}}\", run{number}());\n");
                }
                _ => {}
            }
        }
        let neighbour = random.int(0..=3);
        let glob = if neighbour == module as i64 {
            String::new()
        } else {
            format!("use crate::m{neighbour}::*;")
        };
        library +=
            &format!("pub mod m{module} {{ {glob}\n{items}}}\npub use self::m{module}::*;\n");
        let path = random.pick(&[String::new(), format!("m{module}::")]);
        main += &format!("{{ use lib{seed}::{path}*;\n{uses}}}\n");
    }
    (library, format!("#![allow(warnings)]\nfn main() {{\n{main}}}"))
}

#[test]
fn bundles_print_what_cargos_builds_do() {
    let seeds = std::env::var("JUDGE_SEEDS").map_or(4, |count| count.parse().unwrap());
    let mut files = (0..seeds).map(|seed| format!("lib{seed}.path = 'lib{seed}'")).join("\n");
    files += "\n[features]\ndefault = ['large']\nlarge = []";
    for seed in 0..seeds {
        let (library, solution) = program(seed);
        files += &format!(
            "\n--- lib{seed}/src/lib.rs\n#![allow(warnings)]\n{library}\n--- src/bin/p{seed}.rs\n{solution}\n--- samples/p{seed}/1.in"
        );
    }
    let project = Project::new("generated", &files);
    project.judge(&["test", "--save-answers"]).expect(0, &[]);
    let said = project.judge(&["bundle", "--all", "--strict"]).expect(0, &[]).stderr;
    assert_eq!(said.matches("same program as").count() as u64, seeds, "{said}");
    println!(
        "{} of {seeds} needed a larger cut:\n{}",
        said.matches("smallest cut").count(),
        said.lines().filter(|line| line.contains("smallest cut")).join("\n")
    );
}
