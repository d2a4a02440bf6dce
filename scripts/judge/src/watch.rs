//! `judge test --watch`.

use crate::find::{Problem, Project, is_a_half_named, user_cache};
use crate::out::errln;
use crate::status::Status;
use crate::{cli, paths, report, test};
use anyhow::Result;
use judge_kit::text;
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, mpsc};
use std::time::Duration;

/// Files that matter in any watched folder, since a run may be about to need them.
const EXTENSIONS: [&str; 4] = ["rs", "toml", "py", "cpp"];
/// One save comes as a burst of events.
const BURST: Duration = Duration::from_millis(100);

/// What a run has read, and where its layouts would look.
#[derive(Default)]
struct Places {
    /// Files, and folders in which everything matters. They need not exist.
    wanted: BTreeSet<PathBuf>,
    /// The solutions' names, which a new case beside one starts with.
    names: BTreeSet<String>,
    /// Where the tool itself writes.
    ours: BTreeSet<PathBuf>,
}

pub fn watch(load: impl Fn() -> Result<Project>, options: &cli::Test) -> Result<Status> {
    let places = Arc::new(Mutex::new(Places::default()));
    places.lock().unwrap().add(&problems(&load()?, options)?, options);
    let (sender, saves) = mpsc::channel();
    for run in 1.. {
        // Watching starts again for each run, since folders come and go.
        let (sender, known) = (sender.clone(), places.clone());
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            let Ok(event) = event else { return };
            if !event.kind.is_access()
                && event.paths.iter().any(|path| known.lock().unwrap().matters(path))
            {
                let _ = sender.send(());
            }
        })?;
        let mut watched = BTreeSet::new();
        watch_more(&places, &mut watcher, &mut watched)?;
        if run > 1 {
            errln!("\n{:-^72}", format!(" run {run} "));
        }
        let outcome = load().and_then(|project| {
            // A manifest that is half written is reported by the run.
            let problems = problems(&project, options).unwrap_or_default();
            let status = test::test(&project, options);
            places.lock().unwrap().add(&problems, options);
            status
        });
        if let Err(error) = outcome {
            report::error(&error);
        }
        watch_more(&places, &mut watcher, &mut watched)?;
        match report::end_run() {
            0 => errln!("watching for changes; Ctrl-C stops"),
            repeats => errln!(
                "{} as before; watching for changes; Ctrl-C stops",
                report::count(repeats, "warning")
            ),
        }
        saves.recv()?;
        while saves.recv_timeout(BURST).is_ok() {}
    }
    Ok(Status::Passed)
}

fn problems(project: &Project, options: &cli::Test) -> Result<Vec<Problem>> {
    match options.ids[..] {
        [] => Ok(project.contents()?.problems.clone()),
        _ => Ok(project.select(&options.ids)?.problems),
    }
}

/// Watches each wanted folder, and the folder around each wanted place, unless that is done already.
fn watch_more(
    places: &Mutex<Places>,
    watcher: &mut RecommendedWatcher,
    watched: &mut BTreeSet<PathBuf>,
) -> Result<()> {
    // The watcher's own thread needs the lock.
    let wanted = places.lock().unwrap().wanted.clone();
    let (folders, others): (Vec<_>, Vec<_>) = wanted.iter().partition(|place| place.is_dir());
    for &folder in &folders {
        if watched.insert(folder.clone()) {
            watcher.watch(folder, RecursiveMode::Recursive)?;
        }
    }
    for place in folders.into_iter().chain(others) {
        let Some(around) = place.ancestors().skip(1).find(|above| above.is_dir()) else { continue };
        if !around.ancestors().any(|above| wanted.contains(above)) && watched.insert(around.into())
        {
            watcher.watch(around, RecursiveMode::NonRecursive)?;
        }
    }
    Ok(())
}

impl Places {
    fn add(&mut self, problems: &[Problem], options: &cli::Test) {
        self.ours.extend(user_cache());
        self.ours.extend(options.output_dir.iter().map(|folder| paths::real(folder)));
        let mut places = text::files_read();
        places.extend(options.cases.dir.clone());
        for problem in problems {
            self.ours.insert(paths::real(&problem.home.target));
            self.names.extend(problem.names().cloned());
            places.extend(problem.places());
            places.extend(
                ["src", "checkers", "interactors"].map(|folder| problem.folder.join(folder)),
            );
            places.extend([problem.source.clone(), problem.home.root.join("judges.toml")]);
        }
        for place in places.iter().map(|place| paths::real(place)) {
            if !self.is_ours(&place) {
                self.wanted.insert(place);
            }
        }
    }

    fn is_ours(&self, path: &Path) -> bool {
        path.ancestors().any(|above| self.ours.contains(above))
    }

    fn matters(&self, path: &Path) -> bool {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        // An editor keeps hidden files of its own beside those that a run reads.
        let is_editors =
            name.starts_with('.') && !name.ends_with(".prob") && !self.wanted.contains(path);
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        let is_within = path.ancestors().any(|above| self.wanted.contains(above));
        let leads_there =
            self.wanted.range(path.to_owned()..).next().is_some_and(|next| next.starts_with(path));
        let is_case = self.names.iter().any(|name| is_a_half_named(path, name));
        let is_source = EXTENSIONS.contains(&&*extension);
        !is_editors
            && !self.is_ours(path)
            && name != "Cargo.lock"
            && (is_within || leads_there || is_source || is_case)
    }
}
