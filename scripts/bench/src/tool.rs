//! The waits that a user of `judge` feels.

use crate::race::{Bench, Entrant, race};
use anyhow::{Context, Result};
use judge_kit::process;
use std::env;
use std::process::{Command, Stdio};

const LOOP: &str =
    r#"for f in "$1"/*.in; do "$0" < "$f" | cmp -s - "${f%.in}.out" || exit 1; done"#;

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

    let after_a_save = |command: &[&str]| {
        let script = r#"touch problems/src/bin/beecrowd-2808.rs; exec "$0" "$@""#;
        Entrant::new("sh", &[&["-c", script], command].concat(), None)
    };
    let cargo = env::var("CARGO").unwrap_or("cargo".into());
    let build =
        after_a_save(&[&cargo, "build", "--release", "--package=problems", "--bin=beecrowd-2808"]);
    row(
        "from a save to the verdict",
        "`cargo build`",
        [&after_a_save(&[&judge, "test", "beecrowd-2808"]), &build],
    )?;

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

/// Builds a fresh checkout of the last commit, and one of the baseline, up to the first verdict.
pub fn cold(bench: &Bench) -> Result<()> {
    let mut usages = Vec::new();
    for commit in ["HEAD", &bench.baseline] {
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
        usages.push((
            usage.cpu.context("the benchmarks need Unix")?.as_secs_f64(),
            usage.time.as_secs_f64(),
        ));
    }
    let ((cpu, clock), (old_cpu, old_clock)) = (usages[0], usages[1]);
    println!(
        "| from a cold clone to the first verdict | today | {} | ratio |\n|---|---|---|---|",
        bench.baseline
    );
    println!("| CPU time | {cpu:.0} s | {old_cpu:.0} s | {:.2} |", cpu / old_cpu);
    println!("| on the clock | {clock:.0} s | {old_clock:.0} s | {:.2} |", clock / old_clock);
    Ok(())
}
