//! Every bundle against its time limit, and how it grows.

use crate::hardest;
use crate::race::{Bench, Entrant, against, race};
use anyhow::{Context, Result};
use itertools::Itertools;
use judge_kit::header::Header;
use judge_kit::judges::Judges;
use std::fs;
use std::path::Path;

/// Every complexity is linear, or nearly, in the size that is scaled. The rest is for caches.
const GROWTH: f64 = 15.0;

pub fn limits(bench: &Bench, rustc: &Path) -> Result<()> {
    let judges = Judges::load(&bench.root)?;
    let sources: Vec<_> = fs::read_dir(bench.root.join("problems/src/bin"))?
        .map_ok(|entry| entry.path())
        .try_collect()?;
    println!("| problem | bundle | hardest input | of the limit | ten times the input | targets |");
    println!("|---|---|---|---|---|---|");
    for source in sources.iter().sorted() {
        let id = &*source.file_stem().context("a source has a name")?.to_string_lossy();
        let Some(input) = hardest::input(id, 1) else {
            println!("| {id} | left out: `hardest.rs` has no input for it | | | | |");
            continue;
        };
        let (bundle, program) = (bench.scratch.join("main.rs"), bench.scratch.join("main"));
        let [file, built, compiler] = [&*bundle, &program, rustc].map(Path::to_string_lossy);
        bench.run(
            "cargo",
            [
                "judge",
                "bundle",
                id,
                "--judge=beecrowd",
                "--edition=2018",
                "--rustc",
                &compiler,
                "-o",
                &file,
            ],
        )?;
        bench.run(rustc, ["-O", "--edition=2018", &file, "-o", &built])?;

        let best_on = |input| {
            anyhow::Ok(
                race([&Entrant::new(&program, &[], Some(&bench.file("input", [input])?))])?[0],
            )
        };
        let (one, ten) = (best_on(input)?, hardest::input(id, 10).map(best_on).transpose()?);
        let share = one.cpu_ms / Header::read(source, &judges)?.time_limit.as_secs_f64() / 10.0;
        let grows_well =
            ten.is_none_or(|ten| ten.cpu_ms <= GROWTH * one.cpu_ms && ten.mib <= GROWTH * one.mib);
        let ten = ten.map_or("one size".into(), |ten| {
            format!("{:.1}x time, {:.1}x memory", ten.cpu_ms / one.cpu_ms, ten.mib / one.mib)
        });
        let targets = against("all", share <= 5.0 && one.mib <= 64.0 && grows_well);
        let size = bundle.metadata()?.len();
        println!(
            "| {id} | {size} B | {:.1} ms, {:.1} MiB | {share:.1}% | {ten} | {targets} |",
            one.cpu_ms, one.mib
        );
    }
    Ok(())
}
