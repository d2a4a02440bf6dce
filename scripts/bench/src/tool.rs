//! The `judge` tool's own speed, on the clock.

use crate::race::{Bench, Entrant, against, race};
use anyhow::Result;
use std::path::Path;

const LOOP: &str =
    r#"for f in "$1"/*.in; do "$0" < "$f" | cmp -s - "${f%.in}.out" || exit 1; done"#;

pub fn tool(bench: &Bench, rustc: &Path) -> Result<()> {
    bench.run("cargo", ["build", "--quiet", "--package=judge-cli"])?;
    std::env::set_current_dir(&bench.root)?;
    let [judge, program, tiny, long, bundle, built] = [
        bench.target.join("debug/judge"),
        bench.release("beecrowd-2808"),
        bench.scratch.join("tiny"),
        bench.scratch.join("long"),
        bench.scratch.join("main.rs"),
        bench.scratch.join("main"),
    ]
    .map(|path| path.to_string_lossy().into_owned());
    println!("| work | `judge` | peer | target |\n|---|---|---|---|");

    for case in 1..=200 {
        bench.file(&format!("tiny/{case}.in"), ["d4 b5\n".into()])?;
        bench.file(&format!("tiny/{case}.out"), ["VALIDO\n".into()])?;
    }
    let test = Entrant::new(&judge, &["test", "beecrowd-2808", "--dir", &tiny], None);
    let [ours, shell] = race([&test, &Entrant::new("bash", &["-c", LOOP, &program, &tiny], None)])?
        .map(|best| best.clock_ms);
    let target = against(&format!("{:.2}x, at most 1.5x", ours / shell), ours <= 1.5 * shell);
    println!(
        "| 200 tiny cases | {ours:.0} ms | a shell loop with `cmp`, {shell:.0} ms | {target} |"
    );

    // A quick solution, so that the time is the tool's.
    let queries = (0..1_000_000).map(|_| "42 1337\n".into());
    bench.file("long/1.in", ["1000000\n".into()].into_iter().chain(queries))?;
    let answers = (1..=1_000_000).map(|line| if line == 777_777 { "670\n" } else { "669\n" });
    bench.file("long/1.out", answers.map(String::from))?;
    let shows_it = r#""$0" test cses-3218 --dir "$1" | grep -e '- 777777 | 670'"#;
    let [ours] = race([&Entrant::new("sh", &["-c", shows_it, &judge, &long], None)])?
        .map(|best| best.clock_ms);
    println!(
        "| show the wrong line in a million | {ours:.0} ms | - | {} |",
        against("500 ms", ours < 500.0)
    );

    let compiler = rustc.to_string_lossy();
    let bundling = Entrant::new(
        &judge,
        &["bundle", "beecrowd-2808", "--rustc", &compiler, "-o", &bundle],
        None,
    );
    let compiling = Entrant::new(rustc, &["-O", "--edition=2018", &bundle, "-o", &built], None);
    let [ours, alone] = race([&bundling, &compiling])?.map(|best| best.clock_ms);
    let target =
        against(&format!("{:.0} ms more, at most 1000", ours - alone), ours - alone <= 1000.0);
    println!(
        "| bundle and check beecrowd-2808 | {ours:.0} ms | one rustc run, {alone:.0} ms | {target} |"
    );
    Ok(())
}
