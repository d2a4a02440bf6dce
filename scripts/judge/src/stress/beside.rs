//! The generator and the brute force that lie beside a solution, which their names tell.

use crate::find::{Problem, lone};
use crate::paths::{is_same, shown};
use anyhow::{Result, bail};
use itertools::Itertools;
use std::path::{Path, PathBuf};

const EXTENSIONS: [&str; 6] = ["rs", "py", "c", "cpp", "cc", "cxx"];

pub struct Role {
    name: &'static str,
    flag: &'static str,
    /// What people call its file.
    words: &'static [&'static str],
}

pub const GENERATOR: Role = Role { name: "generator", flag: "--gen", words: &["gen", "generator"] };
pub const BRUTE_FORCE: Role =
    Role { name: "brute force", flag: "--brute", words: &["brute", "bruteforce", "naive", "slow"] };

/// For the problem `f`, `f_gen.rs` or `gen_f.py` wins over `gen.rs`, and `e_gen.rs` is another's.
pub fn find(problem: &Problem, role: &Role) -> Result<Option<PathBuf>> {
    let (mut own, mut common) = (Vec::new(), Vec::new());
    for file in programs_near(problem) {
        let stem = squeezed(&file.file_stem().unwrap_or_default().to_string_lossy());
        if role.words.contains(&stem.as_str()) {
            common.push(file);
        } else if is_named_for(problem, role, &stem) {
            own.push(file);
        }
    }
    for mut files in [own, common] {
        files.retain(|file| !is_same(file, &problem.source) && !is_a_module(file));
        if files.len() > 1 {
            let names = files.iter().map(|file| shown(file)).join(" or ");
            bail!("the {} could be {names}; name it with {}", role.name, role.flag);
        }
        if let Some(file) = files.pop() {
            return Ok(Some(file));
        }
    }
    Ok(None)
}

/// Where a new helper would be found.
pub fn place_for(problem: &Problem, role: &Role) -> String {
    shown(&problem.folder.join(format!("{}_{}.rs", problem.id, role.words[0])))
}

/// The sources in the solution's own folder, and in its package's.
fn programs_near(problem: &Problem) -> Vec<PathBuf> {
    let mut folders = vec![problem.source.with_file_name(""), problem.folder.clone()];
    if !problem.is_lone() {
        folders.push(problem.folder.join("src").join("bin"));
    }
    let mut files = Vec::new();
    for folder in folders.iter().unique() {
        for name in problem.home.names_in(folder).iter() {
            let extension = name.rsplit_once('.').map(|(_, extension)| extension);
            if extension.is_some_and(|it| EXTENSIONS.contains(&it)) && !name.starts_with('.') {
                files.push(folder.join(name));
            }
        }
    }
    files
}

fn is_named_for(problem: &Problem, role: &Role, stem: &str) -> bool {
    for name in problem.names().map(|name| squeezed(name)) {
        for word in role.words {
            if stem == format!("{name}{word}") || stem == format!("{word}{name}") {
                return true;
            }
        }
    }
    false
}

/// `F_Brute-Force` becomes `fbruteforce`.
fn squeezed(name: &str) -> String {
    name.to_lowercase().replace(['-', '_', '.', ' '], "")
}

fn is_a_module(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension == "rs") && !lone::has_main(file)
}
