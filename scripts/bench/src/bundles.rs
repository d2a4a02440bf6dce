//! The size of a bundle, and the wait for it.

use crate::race::{Bench, Entrant, race};
use anyhow::Result;
use std::{env, fs};

const MANIFEST: &str = "[workspace]\n[package]\nname = 'bundles'\nedition = '2024'\n[dependencies]
itertools = '0.16'\nac-library-rs = '0.2'\nsuperslice = '1'\nnum = '0.4'\nmany = { path = 'many' }";

/// What each small program uses, its import, and what it prints.
const PROGRAMS: [(&str, &str, &str); 7] = [
    ("`Itertools::join`", "itertools::Itertools", "v.iter().join(\" \")"),
    (
        "`permutations`, `combinations`, `tuple_windows`, `iproduct!`",
        "itertools::{Itertools, iproduct}",
        "iproduct!(v.iter().permutations(2), v.iter().combinations(2)).tuple_windows::<(_, _)>().count()",
    ),
    (
        "`ac_library::Dsu`",
        "ac_library::Dsu",
        "{ let mut sets = Dsu::new(v.len()); sets.merge(0, 2); sets.same(0, 2) }",
    ),
    (
        "`ModInt998244353` and `Segtree`",
        "ac_library::{Max, ModInt998244353, Segtree}",
        "ModInt998244353::new(Segtree::<Max<i64>>::from(v).prod(0..3)).pow(40) / 3",
    ),
    ("`superslice::Ext::lower_bound`", "superslice::Ext", "v.lower_bound(&4)"),
    ("`num::integer::gcd`", "num::integer::gcd", "gcd(v[0], v[1])"),
    ("one type of 300 modules that share names", "many::m7::Tree", "Tree::new(v.len()).get()"),
];

pub fn bundles(bench: &Bench) -> Result<()> {
    let judge = bench.judge()?;
    let module = |n| {
        format!(
            "pub mod m{n} {{ pub struct Tree(usize); impl Tree {{ pub fn new(n: usize) -> Tree {{ Tree(n + {n}) }} pub fn get(&self) -> usize {{ self.0 }} }} }}\n"
        )
    };
    bench.file("bundles/many/src/lib.rs", (0..300).map(module))?;
    bench.file("bundles/many/Cargo.toml", ["[package]\nname = 'many'\nedition = '2021'".into()])?;
    let folder = bench.file("bundles/Cargo.toml", [MANIFEST.into()])?.with_file_name("");
    for (number, (_, import, value)) in PROGRAMS.iter().enumerate() {
        let main = format!(
            "fn main() {{\n    let v = vec![1i64, 3, 4, 9];\n    println!(\"{{}}\", {value});\n}}\n"
        );
        bench
            .file(&format!("bundles/src/bin/p{number}.rs"), [format!("use {import};\n\n{main}")])?;
        bench.file(&format!("bundles/samples/p{number}/1.in"), [])?;
    }
    bench.run_in(&folder, &judge, ["test", "--save-answers"])?;
    println!(
        "| the solution uses | bundle | `judge bundle` | one rustc run | ratio |\n|---|---|---|---|---|"
    );
    let programs = PROGRAMS
        .iter()
        .enumerate()
        .map(|(number, (uses, ..))| (*uses, &*folder, format!("p{number}")));
    for (uses, folder, id) in
        programs.chain([("judge-io, as beecrowd-2808 does", &*bench.root, "beecrowd-2808".into())])
    {
        env::set_current_dir(folder)?;
        let [bundle, built] =
            ["main.rs", "main"].map(|name| bench.scratch.join(name).to_string_lossy().into_owned());
        let bundling = Entrant::new(&judge, &["bundle", &id, "--judge=local", "-o", &bundle], None);
        let compiling =
            Entrant::new("rustc", &["-O", "--edition=2024", &bundle, "-o", &built], None);
        let [ours, alone] = race([&bundling, &compiling])?.map(|best| best.clock_ms);
        println!(
            "| {uses} | {} B | {ours:.0} ms | {alone:.0} ms | {:.1} |",
            fs::metadata(&bundle)?.len(),
            ours / alone
        );
    }
    Ok(())
}
