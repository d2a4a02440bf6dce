//! The user's cache folder, where lone files are built. What has not been used for a month goes.
//!
//! It holds `build-VERSION` for each Cargo, which all lone files share, and a folder for each folder
//! of lone files, with a package `lone-NAME` for each of them and their bundles in `submit`.

use super::ledger::Ledger;
use super::session;
use crate::files::{self, Change};
use crate::find::user_cache;
use crate::paths::shown;
use crate::waiting::Wait;
use crate::{report, toolchain};
use anyhow::{Context, Result};
use itertools::Itertools;
use judge_kit::cache::{USED, mark_as_used, time_since_use};
use judge_kit::version::Version;
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;
use walkdir::WalkDir;

const DAY: Duration = Duration::from_secs(86_400);
const MONTH: Duration = DAY.saturating_mul(30);

/// What the name of a generated package starts with.
pub const LONE: &str = "lone-";

/// The folder that lone files share. Each Cargo has its own, so that an old one's crates go too.
pub fn shared_folder() -> Result<PathBuf> {
    static VERSION: OnceLock<Option<Version>> = OnceLock::new();
    let cache = user_cache()?;
    fs::create_dir_all(&cache).with_context(|| format!("cannot build in {}", shown(&cache)))?;
    let version = VERSION.get_or_init(|| toolchain::version(&cache)).context("cannot run cargo")?;
    let folder = cache.join(format!("build-{version}"));
    mark_as_used(&folder);
    Ok(folder)
}

/// Once a day. What this command needs has been marked as used.
pub fn tidy() {
    let Ok(cache) = user_cache() else { return };
    if time_since_use(&cache).is_some_and(|time| time < DAY) {
        return;
    }
    mark_as_used(&cache);
    let _wait = Wait::start("clearing the cache");
    if let Err(error) = remove_unused(&cache) {
        report::warning(&format!("cannot clear {}: {error:#}", shown(&cache)));
    }
}

fn remove_unused(cache: &Path) -> Result<()> {
    let (mut packages, mut builds) = (HashSet::new(), Vec::new());
    for place in entries(cache) {
        let name = name_of(&place);
        let is_shared = is_a_build_folder(&name);
        let is_for_a_folder = name.len() == 8 && name.bytes().all(|byte| byte.is_ascii_hexdigit());
        if !is_shared && !is_for_a_folder {
            continue;
        }
        match (age(&place) > MONTH, is_shared) {
            (true, true) => remove(&place)?,
            (true, false) => remove_what_we_wrote(&place)?,
            (false, true) => {
                remove_unused_parts(&place)?;
                builds.push(place.join("build"));
            }
            (false, false) => {
                remove_unused_parts(&place)?;
                packages.extend(entries(&place).iter().map(|it| crate_name(&name_of(it))));
            }
        }
    }
    for build in builds.iter().filter(|build| build.is_dir()) {
        remove_programs(build, &packages)?;
    }
    Ok(())
}

/// Such as `build-1.95.0`.
fn is_a_build_folder(name: &str) -> bool {
    name.strip_prefix("build-").is_some_and(|version| version.parse::<Version>().is_ok())
}

fn remove_unused_parts(folder: &Path) -> Result<()> {
    for part in entries(folder).into_iter().filter(|part| part.is_dir() && !part.is_symlink()) {
        let name = name_of(&part);
        let lasts_while_used = name.starts_with(LONE) || time_since_use(&part).is_some();
        if name == "build" || name == "submit" {
            continue;
        } else if lasts_while_used && age(&part) > MONTH {
            fs::remove_dir_all(part)?;
        } else {
            remove_unused_parts(&part)?;
        }
    }
    Ok(())
}

/// Removes what Cargo has built for any generated package but these. It has the package's name.
fn remove_programs(build: &Path, packages: &HashSet<String>) -> Result<()> {
    let _lock = session::lock(build)?;
    let is_left_over = |path: &PathBuf| {
        let name = crate_name(&name_of(path));
        name.starts_with(&crate_name(LONE)) && !packages.iter().any(|it| name.starts_with(it))
    };
    let all = WalkDir::new(build).contents_first(true).into_iter().flatten();
    let left_over = all.map(|entry| entry.into_path()).filter(is_left_over).collect_vec();
    if !left_over.is_empty() {
        // The ledger would go on reading their sources before every build.
        Ledger::clear(build)?;
    }
    left_over.iter().try_for_each(|path| remove(path))
}

/// Empties the place of a folder of lone files. A file that the user has put or changed there stays.
fn remove_what_we_wrote(place: &Path) -> Result<()> {
    for part in entries(place) {
        let name = name_of(&part);
        if name.starts_with(LONE) || ["judge", "init-mentioned", USED].contains(&&*name) {
            remove(&part)?;
        }
    }
    let bundles = place.join("submit");
    for folder in entries(&bundles) {
        files::apply(&folder.join("main.rs"), Change::Withdraw(&files::is_unchanged_bundle))?;
        remove_if_empty(&folder)?;
    }
    remove_if_empty(&bundles)?;
    remove_if_empty(place)
}

fn remove_if_empty(folder: &Path) -> Result<()> {
    if folder.is_dir() && !folder.is_symlink() && entries(folder).is_empty() {
        fs::remove_dir(folder)?;
    }
    Ok(())
}

/// Since its last use, or else since it was last changed.
fn age(path: &Path) -> Duration {
    let since_change = || path.metadata().ok()?.modified().ok()?.elapsed().ok();
    time_since_use(path).or_else(since_change).unwrap_or_default()
}

fn remove(path: &Path) -> Result<()> {
    Ok(if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) }?)
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

fn crate_name(package: &str) -> String {
    package.replace('-', "_")
}
