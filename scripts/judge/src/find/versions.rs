//! Crates that a package has in one version, and its judge in another.

use super::problem::Problem;
use judge_kit::judges::Judge;

impl Problem {
    /// For each such crate that the solution names: both versions, and the command that mends it.
    pub fn versions_unlike(&self, judge: &Judge) -> Vec<String> {
        let mut remarks = Vec::new();
        for declared in self.dependencies.iter().filter(|declared| declared.path.is_none()) {
            let (name, asked) = (&declared.name, &declared.req);
            let Some(version) = judge.crates.get(name) else { continue };
            let Ok(judges) = version.trim_start_matches('=').parse() else { continue };
            if asked.matches(&judges)
                || !judge_bundler::crates_named_in(&self.source).contains(&imported_as(name))
            {
                continue;
            }
            let command = match self.package {
                Some(_) => format!("judge init --judge {}", judge.name),
                None => format!("cargo add {name}@{version}"),
            };
            remarks.push(format!(
                "{} has {name} {judges}, and Cargo.toml asks for {asked}; `{command}` mends that",
                judge.name
            ));
        }
        remarks
    }
}

/// The name by which code knows a package.
pub fn imported_as(package: &str) -> String {
    if package == "ac-library-rs" { "ac_library".into() } else { package.replace('-', "_") }
}
