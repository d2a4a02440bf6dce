//! Small programs over real crates. Each bundle has to print what Cargo's build does.

use crate::project::Project;
use itertools::Itertools;

const CRATES: &str =
    "itertools = '0.16'\nold_itertools = { package = 'itertools', version = '0.14' }
ac-library-rs = '0.2'\nsuperslice = '1'\nrustc-hash = '2'\nnum = '0.4'
ascii = '1'\nbitflags = '2'\ncfg-if = '1'\nfastrand = '2'\nindexmap = '2'\nlazy_static = '1'\nmultimap = '0.10'\nsmallvec = '1'";

/// Writes a program for each line of `corpus`, under the import that heads its part.
fn programs(name: &str, corpus: &str) -> (Project, Vec<String>) {
    let project = Project::new(name, CRATES);
    let parts = corpus.split("--- ").skip(1).filter_map(|part| part.split_once('\n'));
    let programs = parts.flat_map(|(import, lines)| lines.lines().map(move |line| (import, line)));
    let ids = programs.enumerate().map(|(number, (import, line))| {
        let main = format!("fn main() {{\n    let v = vec![3i64, 1, 1, 4, 5, 9];\n    println!(\"{{:?}}\", {line});\n}}");
        project.write(&format!("src/bin/p{number}.rs"), format!("#![allow(unused, deprecated)]\nuse {import};\n{main}"));
        project.write(&format!("samples/p{number}/1.in"), "");
        format!("p{number}")
    });
    let ids = ids.collect_vec();
    project.judge(&["test", "--save-answers"]).expect(0, &[" saved"]);
    (project, ids)
}

#[test]
#[ignore = "bundles over 80 programs"]
fn each_bundle_behaves_as_cargos_build() {
    let (project, ids) = programs("corpus", include_str!("programs/corpus.txt"));
    let ran = project.judge(&["bundle", "--all", "--strict"]).expect(0, &[]);
    assert!(
        ran.stdout.lines().count() == ids.len() && ids.len() > 70 && !ran.stderr.contains("note:"),
        "{}",
        ran.stderr
    );
}

#[test]
#[ignore = "downloads crates"]
fn only_what_is_reached_is_kept() {
    let (project, ids) = programs("sizes", include_str!("programs/sizes.txt"));
    for (id, most) in ids.iter().zip_eq([4000, 27_000, 4000, 24_000, 4000, 200, 10_000]) {
        let bundle = project.judge(&["bundle", id, "-o", "-", "--strict"]).expect(0, &[]).stdout;
        assert!(bundle.len() <= most, "{id} is {} bytes", bundle.len());
    }
}

#[test]
#[ignore = "downloads crates"]
fn a_drop_of_the_users_does_not_stand_against_a_published_crate() {
    let corpus = "--- itertools::Itertools\nv.iter().chunk_by(|&&x| x).into_iter().count()";
    let (project, _) = programs("drop-order", corpus);
    let loud = "\nstruct Loud;\nimpl Drop for Loud { fn drop(&mut self) { println!() } }";
    project.write("src/bin/p0.rs", project.read("src/bin/p0.rs") + loud);
    project.judge(&["bundle", "p0", "--strict"]).expect(0, &["same program"]);
}

#[test]
#[ignore = "downloads crates"]
fn a_dependency_that_is_never_reached_does_not_matter() {
    let files = "mylib.path = 'mylib'
--- mylib/Cargo.toml\n[package]\nname = 'mylib'\nedition = '2021'\n[dependencies]\nrayon = '1'
--- mylib/src/lib.rs\npub fn two() -> u64 { 2 }
pub mod wide { use rayon::iter::{IntoParallelIterator, ParallelIterator}; pub fn sum(n: u64) -> u64 { (0..n).into_par_iter().sum() } }
--- src/bin/a.rs\nfn main() { let mut all = Vec::new(); all.push(mylib::two() as usize); print!(\"{}\", all.iter().sum::<usize>()) }";
    let project = Project::new("unreached-crate", files);
    project.sample("a/1", "", "2");
    project.judge(&["bundle", "a", "--strict", "-o", "-"]).expect(0, &[]).without("rayon");
}

#[test]
#[ignore = "downloads crates"]
fn the_judges_crates_are_matched_by_package() {
    let (project, _) = programs(
        "by-package",
        "--- {old_itertools::*, ac_library::Dsu}\n(v.iter().join(\" \"), Dsu::new(2).size(0))",
    );
    let bundle =
        project.judge(&["bundle", "p0", "--judge=atcoder", "-o", "-"]).expect(0, &[]).stdout;
    assert!(
        bundle.contains("use {::itertools::*, ac_library::Dsu};") && !bundle.contains("mod "),
        "{bundle}"
    );
}

#[test]
#[ignore = "downloads crates"]
fn a_word_that_a_crate_also_has_does_not_bring_it_in() {
    let files = "mylib.path = 'mylib'\nnum = '0.4'
--- mylib/Cargo.toml\n[package]\nname = 'mylib'\nedition = '2021'\n[dependencies]\nnum = '0.4'
--- mylib/src/lib.rs\npub struct Mint(pub u64);
impl std::str::FromStr for Mint { type Err = std::num::ParseIntError; fn from_str(text: &str) -> Result<Mint, Self::Err> { text.parse().map(Mint) } }
macro_rules! operator { ($name:ident, $method:ident) => { impl std::ops::$name<u64> for Mint { type Output = u64; fn $method(self, other: u64) -> u64 { self.0.$method(other) } } } }
operator!(Div, div);
--- src/bin/a.rs\nfn main() { print!(\"{}\", \"6\".parse::<mylib::Mint>().unwrap() / 3) }";
    let project = Project::new("same-word", files);
    let with_import = "#![allow(unused)]\nuse num::*;\n".to_owned() + &project.read("src/bin/a.rs");
    project.write("src/bin/b.rs", with_import);
    for id in ["a", "b"] {
        project.sample(&format!("{id}/1"), "", "2");
        let bundle = project.judge(&["bundle", id, "--strict", "-o", "-"]).expect(0, &[]).stdout;
        let modules = bundle.lines().filter(|line| line.starts_with("mod ")).collect_vec();
        assert_eq!(modules, ["mod mylib {"], "{bundle}");
    }
}

#[test]
#[ignore = "downloads crates"]
fn traits_that_macros_make_and_implement_are_cut() {
    // Its hashbrown brings in allocator-api2, which has a `vec!` of its own.
    let files = "petgraph = '0.8'\nhashbrown = '0.15'
--- src/bin/sets.rs\nuse petgraph::unionfind::UnionFind;
fn main() { let mut sets = UnionFind::<usize>::new(4); sets.union(0, 2); print!(\"{}\", sets.equiv(0, 2)) }
--- src/bin/order.rs\nuse petgraph::{algo::toposort, graph::DiGraph};
fn main() { print!(\"{}\", toposort(&DiGraph::<(), ()>::from_edges([(0, 1), (1, 2)]), None).is_ok()) }";
    let project = Project::new("petgraph", files);
    for (id, most) in [("sets", 8000), ("order", 64_000)] {
        project.sample(&format!("{id}/1"), "", "true");
        let ran = project.judge(&["bundle", id, "--judge=codeforces", "-o", "-"]);
        let bundle = ran.expect(0, &["same program"]).without("the smallest cut").stdout;
        assert!(bundle.len() <= most, "{id} is {} bytes", bundle.len());
    }
}

#[test]
#[ignore = "downloads crates"]
fn notices_outlast_cutting_and_minifying() {
    let files = "mylib.path = 'mylib'\nsuperslice = '1'
--- judges.toml\n[small]\nlimit = 3000
--- mylib/src/lib.rs\n//! Ordinary docs.\n//!\n//! Copyright 2020 Ann\npub fn spare() {}\npub mod inner;
--- mylib/src/inner.rs\n/*! Licensed under the MIT license. */\n\n// PADDING\npub fn four() -> i32 { 4 }
--- src/bin/a.rs\nuse superslice::Ext;\nfn main() { print!(\"{}\", [1, 5].lower_bound(&mylib::inner::four())) }";
    let project = Project::new("notices", &files.replace("PADDING", &"long ".repeat(600)));
    project.sample("a/1", "", "1");
    let notices = [
        "// Copyright 2020 Ann",
        "// Licensed under the MIT license.",
        "// Licensed under the Apache License, Version 2.0",
    ];
    project.judge(&["bundle", "a", "-o", "-"]).expect(0, &notices).without("Ordinary");
    let minified = project.judge(&["bundle", "a", "--judge=small", "-o", "-"]);
    minified.expect(0, &notices).expect(0, &["are minified"]);
}

#[test]
#[ignore = "downloads crates"]
fn macro_use_brings_in_what_a_library_exports_from_the_judges_crates() {
    let files = "itertools = '0.14'\nproconio = { version = '=0.5.0', features = ['derive'] }
--- src/lib.rs\npub use itertools::*;\npub use proconio::{fastout, input};
--- src/bin/a.rs\n#[macro_use]\nextern crate demo;
#[fastout]\nfn main() { input! { n: u8 } println!(\"{}\", iproduct!(0..n, 0..n).count()) }";
    let project = Project::new("exported-macros", files);
    project.sample("a/1", "2", "4");
    for judge in ["atcoder", "codeforces"] {
        project
            .judge(&["bundle", "a", "--judge", judge])
            .expect(0, &["same program"])
            .without("since the smallest cut");
    }
}
