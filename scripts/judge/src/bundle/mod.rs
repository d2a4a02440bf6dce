//! `judge bundle`. The steps, in order:
//!
//! 1. `crates`: what the solution can import, and which of it the judge has.
//! 2. `expand`: each crate's files become one text.
//! 3. `link` and `assemble`: each library becomes a module below the solution.
//! 4. `shake` and `probe`: what the solution does not use goes.
//! 5. `check`: the judge's rustc builds the file, which then runs the samples.

mod assemble;
mod builtins;
mod cfg;
mod check;
mod code;
mod compiler;
mod crates;
mod diagnostics;
mod expand;
mod fastout;
mod link;
mod member;
mod outline;
mod probe;
mod scopes;
mod shake;
mod syntax;
mod tokens;

use crate::workspace::{Solution, Workspace, folder_of};
use crate::{Status, cli, report};
use anstream::{eprintln, println};
use anyhow::{Context, Result, ensure};
use cargo_metadata::{Metadata, MetadataCommand};
use check::Check;
use compiler::Compiler;
use itertools::Itertools;
use judge_kit::judges::Judge;
use judge_kit::samples;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{fs, path, thread};

pub fn bundle(workspace: &Workspace, options: &cli::Bundle) -> Result<Status> {
    let solutions = workspace.select(options.id.as_slice())?;
    let to_stdout = options.output.as_deref() == Some(Path::new("-"));
    let chosen = options.output.as_deref().filter(|_| !to_stdout);
    let usual = |solution: &Solution| workspace.target("submit").join(&solution.id).join("main.rs");
    chosen.map_or(Ok(()), |file| refuse_if_precious(workspace, file))?;
    // Whatever fails from here on, an older submission must not pass for a new one.
    match chosen {
        Some(file) => remove(file)?,
        None if to_stdout => {}
        None => solutions.iter().try_for_each(|solution| remove(&usual(solution)))?,
    }

    let mut metadata = MetadataCommand::new();
    metadata.current_dir(workspace.root()).other_options(["--filter-platform=host-tuple".into()]);
    let metadata = thread::spawn(move || metadata.exec());
    let installed = Compiler::installed(&workspace.target("judge"))?;
    let metadata = metadata.join().expect("reading the metadata does not panic");
    let metadata = metadata.context("cannot resolve the project's dependencies")?;
    let bundler = Bundler { workspace, options, metadata, installed };
    let mut status = Status::Passed;
    for solution in solutions {
        match bundler.checked(solution) {
            Ok((source, checked)) if to_stdout => {
                io::stdout().write_all(source.as_bytes()).context("cannot write the bundle")?;
                eprintln!("{} bytes; {checked}", source.len());
            }
            Ok((source, checked)) => {
                let file = chosen.map_or(usual(solution), PathBuf::from);
                fs::create_dir_all(file.with_file_name(""))
                    .and_then(|()| fs::write(&file, &source))
                    .with_context(|| format!("cannot write {}", file.display()))?;
                println!("{}  {} bytes", report::path(&file), source.len());
                eprintln!("{checked}");
            }
            Err(error) => {
                report::error(&error.context(format!("no submission for {}", solution.id)));
                remove(&usual(solution))?;
                status = Status::Failed;
            }
        }
    }
    Ok(status)
}

/// Leaves a link or a device, such as `/dev/stdout`, alone.
fn remove(file: &Path) -> Result<()> {
    if file.is_file() && !file.is_symlink() {
        fs::remove_file(file).with_context(|| format!("cannot replace {}", file.display()))?;
    }
    Ok(())
}

/// `-o` replaces its file, so it may not name one that the project is made of.
fn refuse_if_precious(workspace: &Workspace, file: &Path) -> Result<()> {
    let real =
        |path: &Path| path.canonicalize().or_else(|_| path::absolute(path)).unwrap_or(path.into());
    let packages = workspace.metadata.packages.iter().map(folder_of).chain([workspace.root()]);
    let parts = packages.cartesian_product([
        "src",
        "tests",
        "checkers",
        "samples",
        "Cargo.toml",
        "Cargo.lock",
    ]);
    let is_precious =
        parts.into_iter().any(|(folder, part)| real(file).starts_with(real(&folder.join(part))));
    ensure!(
        !(is_precious && file.exists()),
        "{} is part of the project; choose another file",
        file.display()
    );
    Ok(())
}

struct Bundler<'a> {
    workspace: &'a Workspace,
    options: &'a cli::Bundle,
    metadata: Metadata,
    installed: Compiler,
}

impl Bundler<'_> {
    /// The bundle, and a sentence on what was checked.
    fn checked(&self, solution: &Solution) -> Result<(String, String)> {
        let Bundler { workspace, options, .. } = self;
        let header = workspace.header(solution)?;
        let judge = match (&options.judge, &header.judge) {
            (None, Some(judge)) => judge.clone(),
            (name, _) => workspace.judges.named(name.as_deref().unwrap_or("local"))?.clone(),
        };
        let crates = crates::resolve(workspace, &self.metadata, solution, &judge)?;
        let lists = [&options.edition[..], &judge.editions, &[crates[0].edition]];
        let editions = lists.into_iter().find(|list| !list.is_empty()).into_iter().flatten();
        let editions = editions.copied().sorted().dedup().collect_vec();
        let (compiler, warnings) = self.compiler(&judge)?;

        let (files, installed) = (Default::default(), &self.installed);
        let mut check = Check {
            crates: &crates,
            compiler: &compiler,
            installed,
            editions: &editions,
            thorough: options.strict,
            files,
            warnings,
        };
        let built = check.build(workspace.root());
        check.warnings.iter().for_each(|warning| report::warning(warning));
        let built = built?;
        let (size, limit) = (built.bundle.code.text.len(), judge.limit.unwrap_or(usize::MAX));
        ensure!(size <= limit, "it is {size} bytes, and the limit on {} is {limit}", judge.name);
        let cases = samples::cases(&solution.samples)?;
        built.run(&workspace.referee(solution, header)?, &cases)?;
        ensure!(!options.strict || check.warnings.is_empty(), "--strict allows no warnings");

        let editions = built.builds.iter().map(|(edition, _)| edition).join(" and ");
        let samples =
            if cases.len() == 1 { "its sample".into() } else { format!("{} samples", cases.len()) };
        let mut checked = format!(
            "compiles with rustc {} as edition {editions}; passed {samples}",
            compiler.version
        );
        if judge.takes_rust == Some(false) {
            checked += &format!("; {} takes no Rust, so this is for study", judge.name);
        }
        Ok((built.bundle.code.text, checked))
    }

    /// The compiler to check with, and a warning if it is not the judge's.
    fn compiler(&self, judge: &Judge) -> Result<(Compiler, Vec<String>)> {
        let scratch = self.workspace.target("judge");
        let compiler = match &self.options.rustc {
            Some(path) => Compiler::at(path, &scratch)?,
            None => Compiler::of_judge(judge, &scratch)?.unwrap_or(self.installed.clone()),
        };
        let warning = judge.rustc.iter().filter(|_| !compiler.suits(judge)).map(|wanted| {
            let patch = if wanted.matches('.').count() == 1 { ".0" } else { "" };
            format!(
                "{}'s rustc {wanted} was not tried, only {}. To install it:\n    \
                 rustup toolchain install {wanted}{patch} --profile minimal",
                judge.name, compiler.version
            )
        });
        let warnings = warning.collect();
        Ok((compiler, warnings))
    }
}
