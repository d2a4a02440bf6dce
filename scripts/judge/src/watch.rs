//! `judge test --watch`.

use crate::workspace::{Workspace, folder_of};
use crate::{Status, cli, report, test};
use anyhow::Result;
use notify::{Event, RecursiveMode, Watcher};
use std::sync::mpsc;
use std::time::Duration;

pub fn watch(load: impl Fn() -> Result<Workspace>, options: &cli::Test) -> Result<Status> {
    let workspace = load()?;
    let (sender, saves) = mpsc::channel();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        let is_visible = |path: &std::path::PathBuf| {
            path.file_name().is_some_and(|name| !name.to_string_lossy().starts_with('.'))
        };
        // A run reads these files, and an editor keeps hidden ones of its own beside them.
        if event.is_ok_and(|event| !event.kind.is_access() && event.paths.iter().any(is_visible)) {
            let _ = sender.send(());
        }
    })?;
    let packages = workspace.metadata.packages.iter().map(folder_of);
    let sources = packages.flat_map(|package| [package.join("src"), package.join("checkers")]);
    let samples =
        workspace.select(&options.ids)?.into_iter().map(|solution| solution.samples.clone());
    for folder in sources.chain(samples).chain(options.dir.clone()).filter(|folder| folder.is_dir())
    {
        watcher.watch(&folder, RecursiveMode::Recursive)?;
    }
    loop {
        if let Err(error) = load().and_then(|workspace| test::test(&workspace, options)) {
            report::error(&error);
        }
        anstream::eprintln!("watching for changes; Ctrl-C stops");
        saves.recv()?;
        // One save comes as a burst of events.
        while saves.recv_timeout(Duration::from_millis(100)).is_ok() {}
    }
}
