//! Every solution of the course against its limits, on its generator's largest inputs.

use crate::race::Bench;
use anyhow::{Context, Result};
use itertools::Itertools;
use judge_kit::full_tests::Generator;
use judge_kit::judges::Judges;
use judge_kit::program::Workshop;
use judge_kit::referee::Referee;
use judge_kit::settings::Settings;
use std::fs;

const ROUNDS: usize = 5;

pub fn limits(bench: &Bench) -> Result<()> {
    let (judges, package) = (Judges::load(&bench.root)?, bench.root.join("problems"));
    let mut lessons = Vec::new();
    for entry in fs::read_dir(package.join("src/bin"))? {
        let source = entry?.path();
        let id = source.file_stem().context("a source has a name")?.to_string_lossy().into_owned();
        let settings = source.is_file().then(|| Settings::read(&source, &judges)).transpose()?;
        lessons.extend(settings.and_then(|settings| Some((settings.lesson?, id, settings.rules))));
    }
    println!("| problem | time | of the limit | memory | of the limit |\n|---|---|---|---|---|");
    for (_, id, rules) in lessons.into_iter().sorted_by_key(|(lesson, ..)| *lesson) {
        let (program, referee) = (
            bench.release(&id),
            Referee::new(rules.clone(), &id, &Workshop::new(&package, &bench.scratch))?,
        );
        let cases = Generator::of(&id, &package, &bench.scratch)?.full_tests(&program, &referee)?;
        let (mut ms, mut mib) = (0f64, 0f64);
        for case in cases.iter().filter(|case| case.name.contains("largest")) {
            let (mut time, mut memory) = (f64::MAX, f64::MAX);
            for _ in 0..ROUNDS {
                let usage = referee.trial(&program, case).outcome.usage;
                let (cpu, memory_kb) =
                    usage.cpu.zip(usage.memory_kb).context("the benchmarks need Unix")?;
                time = time.min(cpu.as_secs_f64() * 1e3);
                memory = memory.min(memory_kb as f64 / 1024.0);
            }
            ms = ms.max(time);
            mib = mib.max(memory);
        }
        let (of_time, of_memory) =
            (ms / rules.time().as_secs_f64() / 10.0, 100.0 * mib / rules.memory_mb() as f64);
        println!("| {id} | {ms:.0} ms | {of_time:.1}% | {mib:.0} MiB | {of_memory:.0}% |");
    }
    Ok(())
}
