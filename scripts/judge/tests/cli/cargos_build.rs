//! What a bundle is made from and compared with is what Cargo really builds.

use crate::project::{Project, Ran, printing};
use tempfile::tempdir;

const SAME: &str = "same program as `cargo build`";

#[test]
fn a_toolchain_file_beside_a_lone_file_does_not_part_the_two_sides() {
    let folder = tempdir().unwrap();
    let files = format!(
        "--- a.rs\n{}\n--- samples/a/1.in\n--- samples/a/1.out\n1
--- rust-toolchain.toml\n[toolchain]\npath = {:?}",
        printing("1"),
        folder.path().join("no toolchain")
    );
    let mut bundle = Project::outside(&folder, &files).command(&["bundle", "a", "--strict"]);
    Ran::of(bundle.env_remove("RUSTUP_TOOLCHAIN")).expect(0, &[SAME]);
}

#[test]
fn the_build_scripts_copy_of_a_library_is_not_the_programs() {
    let files = format!(
        "both.path = 'both'\n[build-dependencies]\nboth = {{ path = 'both', features = ['script'] }}
[profile.release.build-override]\nopt-level = 3\n--- build.rs\nfn main() {{}}
--- both/Cargo.toml\n[package]\nname = 'both'\nedition = '2021'\n[features]\nscript = []
--- both/src/lib.rs\npub const FOR_SCRIPT: bool = cfg!(feature = \"script\");\n--- src/bin/a.rs\n{}",
        printing("both::FOR_SCRIPT")
    );
    let project = Project::new("two-copies", &files);
    project.sample("a/1", "", "false");
    // Cargo reports the two copies in any order.
    for _ in 0..5 {
        project.judge(&["bundle", "a"]).expect(0, &[SAME]);
    }
}

#[test]
fn a_cfg_in_cargos_rustflags_is_kept_and_named() {
    let files = format!(
        "--- .cargo/config.toml\n[build]\nrustflags = ['--cfg', 'local', '--cfg=spare', '--cfg=ONLINE_JUDGE']
--- src/bin/a.rs\n{}",
        printing("cfg!(all(local, ONLINE_JUDGE))")
    );
    let project = Project::new("rustflags", &files);
    project.sample("a/1", "", "true");
    let ran = project.judge(&["bundle", "a", "--judge=codeforces"]);
    ran.expect(0, &["`--cfg local`", SAME]).without("spare").without("--cfg ONLINE_JUDGE");
}

#[test]
fn rustflags_count_in_whichever_file_cargo_finds_them() {
    let files = format!(
        "--- .cargo/config.toml\ninclude = ['more.toml']
--- .cargo/more.toml\nbuild.rustflags = ['--cfg=local', '-Coverflow-checks=off']
--- src/bin/a.rs\n{}",
        printing("cfg!(local)")
    );
    let project = Project::new("included-rustflags", &files);
    project.sample("a/1", "", "true");
    project.judge(&["bundle", "a"]).expect(0, &["`--cfg local`", SAME]);
    let undone = "`overflow-checks` is turned off";
    project.judge(&["test", "a", "--overflow-checks"]).expect(2, &[undone]);
}

#[test]
fn a_file_of_another_edition_has_its_packages_features_and_build_script() {
    let script = r#"fn main() {
        println!("cargo:rustc-cfg={}", std::fs::read_to_string("name.txt").unwrap().trim());
    }"#;
    let files = format!(
        "[features]\ndefault = ['usual']\nusual = []\nwide = []\n[package.metadata.judge]\nlone-files = true
--- build.rs\n{script}\n--- name.txt\nprobed
--- src/lib.rs\npub const ON: [bool; 2] = [cfg!(feature = \"usual\"), cfg!(feature = \"wide\")];
--- a.rs\n//! - judge: kattis\nfn main() {{ println!(\"{{:?}} {{}}\", demo::ON, cfg!(probed)) }}"
    );
    let project = Project::new("another-edition", &files);
    project.sample("a/1", "", "[true, false] true");
    project.judge(&["test", "a"]).expect(0, &[]);
    project.sample("a/1", "", "[false, true] true");
    for command in ["test", "bundle"] {
        project.judge(&[command, "a", "--no-default-features", "--features=wide"]).expect(0, &[]);
    }
    project.sample("a/1", "", "[true, false] true");
    project.judge(&["bundle", "a"]).expect(0, &["same program as `judge test`"]);
}

#[test]
fn a_path_may_have_a_comma() {
    let folder = tempdir().unwrap();
    let source = "fn main() {
        let cell = std::cell::RefCell::new(None);
        if let Some(1) = *cell.borrow() {} else { cell.replace(Some(1)); };
    }";
    let files = format!(
        "--- a,b=c/Cargo.toml\n[package]\nname = 'a'\nedition = '2024'\n--- a,b=c/src/main.rs\n{source}"
    );
    let project = Project::outside(&folder, &files).within("a,b=c");
    project.sample("a/1", "", "");
    project.judge(&["bundle", "a", "--edition=2021", "--strict"]).expect(0, &[SAME, "rewritten"]);
}

#[test]
fn an_error_in_a_library_is_shown_as_cargo_gives_it() {
    let files = format!(
        "--- src/lib.rs\npub fn one() -> i64 {{ 1i32 }}\n--- src/bin/a.rs\n{}",
        printing("demo::one()")
    );
    let ran = Project::new("broken-library", &files).judge(&["bundle", "a"]);
    ran.expect(1, &["src/lib.rs:1:", "mismatched types"]).without("cannot find");
}
