//! The oldest Cargo that is supported, and the layout of the build folder that is to come.

use crate::project::{Project, Ran};
use std::env;
use std::path::PathBuf;
use tempfile::tempdir;

const FILES: &str = "--- Cargo.toml\n[package]\nname = 'old'\nversion = '0.1.0'\nedition = '2021'
[dependencies]\nmylib.path = 'mylib'\neither = '=1.15.0'\nsuperslice = '1'
--- mylib/Cargo.toml\n[package]\nname = 'mylib'\nversion = '0.1.0'\nedition = '2021'\n--- mylib/src/lib.rs\npub const N: usize = 2;
--- src/bin/a.rs\n//! - compare: checker\nuse superslice::Ext;\nfn main() { println!(\"{}\", [1, 2].lower_bound(&2) + mylib::N) }
--- src/bin/broken.rs\nfn main() { gone }\n--- src/bin/b.rs\nfn main() {}
--- checkers/a.rs\npub fn check(_: &str, output: &str, _: &str) -> Result<(), String> { if output == \"3\\n\" { Ok(()) } else { Err(output.into()) } }
--- samples/a/1.in\n--- samples/b/1.in\n--- samples/b/1.out\n--- samples/broken/1.in\n--- samples/broken/1.out";

fn works_under(variables: &[(&str, PathBuf)], bundles: &[&[&str]]) {
    let folder = tempdir().unwrap();
    let project = Project::outside(&folder, FILES);
    let judge =
        |arguments: &[&str]| Ran::of(project.command(arguments).envs(variables.iter().cloned()));
    judge(&["test"]).expect(1, &["2 passed, 1 failed (1 CE)"]);
    judge(&["test", "a", "--overflow-checks"]).expect(0, &[]);
    for bundle in bundles {
        judge(bundle).expect(0, &["passed its sample"]);
    }
    project.restore("mylib/src/lib.rs", "pub const N: usize = 3;");
    judge(&["test", "a"]).expect(1, &["1 WA"]);
}

#[test]
#[ignore = "needs Rust 1.70, whose folder of programs is OLDEST_RUST"]
fn cargo_1_70() {
    let folder = PathBuf::from(env::var_os("OLDEST_RUST").expect("OLDEST_RUST is set"));
    works_under(
        &[("CARGO", folder.join("cargo")), ("RUSTC", folder.join("rustc"))],
        &[&["bundle", "a"]],
    );
}

#[test]
#[ignore = "builds crates afresh, twice"]
fn the_new_layout_with_and_without_embedded_metadata() {
    for is_apart in ["false", "true"] {
        let variables = [
            ("RUSTC_BOOTSTRAP", "1".into()),
            ("CARGO_UNSTABLE_BUILD_DIR_NEW_LAYOUT", "true".into()),
            ("CARGO_UNSTABLE_NO_EMBED_METADATA", is_apart.into()),
        ];
        // The judge's own Cargo, where it is installed, does not know these settings.
        let bundle = ["bundle", "a", "--judge=atcoder", "--rustc=rustc"];
        works_under(&variables, &[&bundle, &bundle[..3]]);
    }
}
