//! The waits that a user of `judge` feels.

use crate::race::{Bench, Entrant, race};
use anyhow::{Context, Result};
use judge_kit::process;
use std::process::{Command, Stdio};
use std::{env, fs};

const LOOP: &str =
    r#"for f in "$1"/*.in; do "$0" < "$f" | cmp -s - "${f%.in}.out" || exit 1; done"#;

const SAVED_MANIFEST: &str =
    "[workspace]\n[package]\nname = 'saved'\nedition = '2024'\n[dependencies]\n";

fn row(work: &str, peer: &str, pair: [&Entrant; 2]) -> Result<()> {
    let [ours, theirs] = race(pair)?.map(|best| best.clock_ms);
    println!("| {work} | {ours:.0} ms | {peer} | {theirs:.0} ms | {:.2} |", ours / theirs);
    Ok(())
}

pub fn tool(bench: &Bench) -> Result<()> {
    let judge = bench.judge()?;
    env::set_current_dir(&bench.root)?;
    let [program, tiny, long] =
        [bench.release("beecrowd-2808"), bench.scratch.join("tiny"), bench.scratch.join("long")]
            .map(|path| path.to_string_lossy().into_owned());
    println!("| work | `judge` | peer | the peer's | ratio |\n|---|---|---|---|---|");

    for case in 1..=200 {
        bench.file(&format!("tiny/{case}.in"), ["d4 b5\n".into()])?;
        bench.file(&format!("tiny/{case}.out"), ["VALIDO\n".into()])?;
    }
    let test = Entrant::new(&judge, &["test", "beecrowd-2808", "--dir", &tiny], None);
    row(
        "200 tiny cases",
        "a shell loop with `cmp`",
        [&test, &Entrant::new("bash", &["-c", LOOP, &program, &tiny], None)],
    )?;

    let cargo = env::var("CARGO").unwrap_or("cargo".into());
    let build = [&cargo, "build", "--release", "--package=problems", "--bin=beecrowd-2808"];
    let test = [&judge, "test", "beecrowd-2808"];
    let pair = [&test[..], &build].map(|words| Entrant::new(words[0], &words[1..], None));
    row("test again, with nothing changed", "`cargo build`, with nothing to do", pair.each_ref())?;

    // Each save adds a line to a copy of the solution, since the tool goes by content.
    let source = fs::read_to_string("problems/src/bin/beecrowd-2808.rs")?;
    bench.file("saved/src/bin/a.rs", [source])?;
    bench.file("saved/samples/a/1.in", ["d4 b5\n".into()])?;
    bench.file("saved/samples/a/1.out", ["VALIDO\n".into()])?;
    let libraries = ["judge-io", "knights"]
        .map(|name| format!("{name} = {{ path = {:?} }}\n", bench.root.join(name)));
    let manifest = [SAVED_MANIFEST.into()].into_iter().chain(libraries);
    env::set_current_dir(bench.file("saved/Cargo.toml", manifest)?.with_file_name(""))?;
    let after_a_save = |command: &[&str]| {
        let script = r#"echo "// saved" >> src/bin/a.rs; exec "$0" "$@""#;
        Entrant::new("sh", &[&["-c", script], command].concat(), None)
    };
    let pair =
        [[&*judge, "test", "a"], [&cargo, "build", "--release"]].map(|words| after_a_save(&words));
    row("from a save to the verdict", "`cargo build`", pair.each_ref())?;
    env::set_current_dir(&bench.root)?;

    // A quick solution, so that the time is the tool's.
    let queries = (0..1_000_000).map(|_| "42 1337\n".into());
    bench.file("long/1.in", ["1000000\n".into()].into_iter().chain(queries))?;
    let answers = (1..=1_000_000).map(|line| if line == 777_777 { "670\n" } else { "669\n" });
    bench.file("long/1.out", answers.map(String::from))?;
    let shows_it = r#""$0" test cses-3218 --dir "$1" | grep -e '- 777777 | 670'"#;
    let by_diff = r#""$0" < "$1/1.in" | diff - "$1/1.out" | grep 670"#;
    let solution = bench.release("cses-3218").to_string_lossy().into_owned();
    let pair = [[shows_it, &judge], [by_diff, &solution]]
        .map(|[script, program]| Entrant::new("sh", &["-c", script, program, &long], None));
    row("show the wrong line in a million", "`diff`", pair.each_ref())
}

/// Builds a fresh checkout of the last commit, and one of any baseline, up to the first verdict.
pub fn cold(bench: &Bench) -> Result<()> {
    println!("| from a cold clone to the first verdict | CPU time | on the clock |\n|---|---|---|");
    for commit in ["HEAD"].into_iter().chain(bench.baseline.as_deref()) {
        let folder = tempfile::tempdir()?;
        bench.check_out(commit, folder.path())?;
        bench.run_in(folder.path(), "cargo", ["fetch"])?;
        let mut command = Command::new("cargo");
        command
            .args(["judge", "test", "beecrowd-2808"])
            .current_dir(&folder)
            .env_remove("CARGO_TARGET_DIR")
            .stderr(Stdio::null());
        let usage = process::measure(command)?;
        let cpu = usage.cpu.context("the benchmarks need Unix")?.as_secs_f64();
        println!("| {commit} | {cpu:.0} s | {:.0} s |", usage.time.as_secs_f64());
    }
    Ok(())
}
