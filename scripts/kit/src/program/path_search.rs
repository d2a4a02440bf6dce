//! Looking for a program on the PATH.

use std::env;

pub fn is_installed(name: &str) -> bool {
    let folders = env::var_os("PATH").unwrap_or_default();
    let names = [name.to_owned(), format!("{name}{}", env::consts::EXE_SUFFIX)];
    env::split_paths(&folders).any(|folder| names.iter().any(|name| folder.join(name).is_file()))
}
