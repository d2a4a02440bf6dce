//! The waits of a contest: the first time that each command runs, and then a bundle.

use crate::race::{Bench, Entrant, race};
use anyhow::Result;
use judge_bundler::Compiler;
use judge_kit::judges::Judges;
use judge_kit::process;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

const SOLUTION: &str = "use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, values: [i64; n] }
    println!(\"{}\", values.iter().sorted().join(\" \"));
}
";

const FIRST_COMMANDS: [&[&str]; 4] = [
    &["test", "a"],
    &["test", "a", "--debug"],
    &["test", "a", "--overflow-checks"],
    &["bundle", "a"],
];

pub fn contest(bench: &Bench) -> Result<()> {
    // In a contest the tool is an installed one.
    bench.run("cargo", ["build", "--quiet", "--release", "--package=judge-cli"])?;
    let tool = bench.release("judge").to_string_lossy().into_owned();
    let seasons = tempfile::tempdir()?;
    println!("| judge | the first time | on the clock | of `cargo build` |\n|---|---|---|---|");
    for judge in ["atcoder", "codeforces"] {
        first_times(bench, &tool, judge, &seasons.path().join(judge))?;
    }

    println!("\n| bundle | for | `judge bundle` | one `rustc -O` | ratio |\n|---|---|---|---|---|");
    let season = seasons.path().join("codeforces");
    bundle(bench, &tool, &season, "a", "codeforces", "proconio and itertools")?;
    bundle(bench, &tool, &bench.root, "beecrowd-2808", "beecrowd", "beecrowd-2808")
}

fn first_times(bench: &Bench, tool: &str, judge: &str, folder: &Path) -> Result<()> {
    fs::create_dir_all(folder.join("samples/a"))?;
    fs::write(folder.join("samples/a/1.in"), "3\n2 3 1\n")?;
    fs::write(folder.join("samples/a/1.out"), "1 2 3\n")?;
    let seconds = |program: &str, arguments: &[&str]| {
        let mut command = Command::new(program);
        command.args(arguments).current_dir(folder).env_remove("CARGO_TARGET_DIR");
        command.stderr(Stdio::null());
        anyhow::Ok(process::measure(command)?.time.as_secs_f64())
    };

    let init = ["init", "--judge", judge];
    let mut rows = vec![("init".to_owned(), seconds(tool, &init)?)];
    fs::write(folder.join("a.rs"), format!("//! - judge: {judge}\n{SOLUTION}"))?;
    bench.run_in(folder, tool, init)?;
    for arguments in FIRST_COMMANDS {
        rows.push((arguments.join(" "), seconds(tool, arguments)?));
    }
    // Cargo has a build folder of its own, in which nothing is built yet.
    let whole_build = seconds("cargo", &["build", "--release"])?;
    for (command, time) in rows {
        println!("| {judge} | `{command}` | {time:.1} s | {:.0}% |", 100.0 * time / whole_build);
    }
    Ok(())
}

/// The peer is the compiler that `bundle` checks with, under the judge's newest edition.
fn bundle(
    bench: &Bench,
    tool: &str,
    folder: &Path,
    id: &str,
    judge: &str,
    title: &str,
) -> Result<()> {
    env::set_current_dir(folder)?;
    let judges = Judges::load(folder)?;
    let judge = judges.named(judge)?;
    let rustc = match Compiler::of_judge(judge, &bench.scratch)? {
        Some(rustc) => rustc,
        None => Compiler::at("rustc".as_ref(), &bench.scratch)?,
    };
    let edition = format!("--edition={}", judge.editions[judge.editions.len() - 1]);
    let [text, built] =
        ["main.rs", "main"].map(|name| bench.scratch.join(name).to_string_lossy().into_owned());
    let bundling = Entrant::new(tool, &["bundle", id, "-o", &text], None);
    let compiling = Entrant::new(rustc.path(), &["-O", &edition, &text, "-o", &built], None);
    let [ours, alone] = race([&bundling, &compiling])?.map(|best| best.clock_ms);
    println!(
        "| {title} | {}, rustc {} | {ours:.0} ms | {alone:.0} ms | {:.1} |",
        judge.name,
        rustc.version,
        ours / alone
    );
    Ok(env::set_current_dir(&bench.root)?)
}
