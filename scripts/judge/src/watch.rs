//! `judge test --watch`.

use crate::find::Project;
use crate::{Status, cli, report, test};
use anyhow::Result;
use itertools::Itertools;
use notify::{Event, RecursiveMode, Watcher};
use std::path::{self, Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;

/// Folders of a package in which any file matters.
const FOLDERS: [&str; 7] =
    ["src", "checkers", "interactors", "generators", "samples", "test", "testcases"];
/// Files that matter anywhere.
const EXTENSIONS: [&str; 4] = ["rs", "toml", "py", "cpp"];

pub fn watch(load: impl Fn() -> Result<Project>, options: &cli::Test) -> Result<Status> {
    let mut places = places(&load()?, options)?;
    let (sender, saves) = mpsc::channel();
    loop {
        // Watching starts again for each run, since folders come and go.
        let (sender, whole) = (sender.clone(), places.whole.clone());
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            if event.is_ok_and(|event| {
                !event.kind.is_access() && event.paths.iter().any(|path| matters(path, &whole))
            }) {
                let _ = sender.send(());
            }
        })?;
        let parents = places
            .whole
            .iter()
            .filter_map(|folder| folder.ancestors().skip(1).find(|above| above.is_dir()));
        for folder in places
            .shallow
            .iter()
            .map(PathBuf::as_path)
            .chain(parents)
            .unique()
            .filter(|folder| folder.is_dir())
        {
            watcher.watch(folder, RecursiveMode::NonRecursive)?;
        }
        for folder in places.whole.iter().unique().filter(|folder| folder.is_dir()) {
            watcher.watch(folder, RecursiveMode::Recursive)?;
        }
        if let Err(error) = load().and_then(|project| test::test(&project, options)) {
            report::error(&error);
        }
        anstream::eprintln!("watching for changes; Ctrl-C stops");
        saves.recv()?;
        // One save comes as a burst of events.
        while saves.recv_timeout(Duration::from_millis(100)).is_ok() {}
        // A manifest that is half written is reported by the run.
        places = load().and_then(|project| self::places(&project, options)).unwrap_or(places);
    }
}

struct Places {
    whole: Vec<PathBuf>,
    shallow: Vec<PathBuf>,
}

fn places(project: &Project, options: &cli::Test) -> Result<Places> {
    let problems = match options.ids[..] {
        [] => project.contents()?.problems.clone(),
        _ => project.select(&options.ids, false)?,
    };
    let mut shallow = problems
        .iter()
        .flat_map(|problem| [&problem.folder, &problem.home.root])
        .cloned()
        .collect_vec();
    if problems.iter().any(|problem| !problem.is_lone()) {
        let packages = project
            .contents()?
            .metadata
            .iter()
            .flat_map(|metadata| &metadata.packages)
            .collect_vec();
        shallow
            .extend(packages.iter().map(|package| package.manifest_path.with_file_name("").into()));
        shallow.extend(
            packages
                .iter()
                .flat_map(|package| &package.dependencies)
                .filter_map(|used| Some(used.path.clone()?.into())),
        );
    }
    let mut whole = shallow
        .iter()
        .unique()
        .cartesian_product(FOLDERS)
        .map(|(folder, name)| folder.join(name))
        .collect_vec();
    whole.extend(problems.iter().flat_map(|problem| problem.case_folders()));
    whole.extend(options.dir.iter().flat_map(path::absolute));
    shallow.extend(problems.iter().map(|problem| problem.source.with_file_name("")));
    Ok(Places { whole, shallow })
}

fn matters(path: &Path, whole: &[PathBuf]) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    // An editor keeps hidden files of its own beside those that a run reads.
    let is_hidden = name.starts_with('.') && name != ".cph" && !name.ends_with(".prob");
    let is_source = path
        .extension()
        .is_some_and(|extension| EXTENSIONS.iter().any(|known| extension == *known));
    !is_hidden
        && (is_source
            || whole.iter().any(|folder| path.starts_with(folder) || folder.starts_with(path)))
}
