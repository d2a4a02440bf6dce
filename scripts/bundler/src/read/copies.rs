//! Cargo builds a crate twice if a build script uses it too, perhaps with other features. This
//! finds the build that the program links.

use cargo_metadata::camino::Utf8Path;
use cargo_metadata::{Artifact, BuildScript, Message, PackageId};
use itertools::Itertools;
use std::collections::HashMap;

/// One build of each package: of its library, if it has one.
pub struct Copies<'a> {
    pub built: HashMap<&'a PackageId, &'a Artifact>,
    pub scripts: HashMap<&'a PackageId, &'a BuildScript>,
}

impl<'a> Copies<'a> {
    /// With `--target`, the program's builds are in a folder that is named for the `target`.
    /// Without it, they are the optimised ones.
    pub fn of_the_program(messages: &'a [Message], target: &str) -> Copies<'a> {
        let is_for_the_target = |path: &Utf8Path| path.iter().any(|part| part == target);
        let built = artifacts(messages).into_grouping_map_by(|artifact| &artifact.package_id);
        let built = built.max_by_key(|_, artifact| {
            let is_the_targets = artifact.filenames.iter().any(|file| is_for_the_target(file));
            (artifact.executable.is_none(), is_the_targets, is_optimised(artifact))
        });
        let scripts = scripts(messages).into_grouping_map_by(|script| &script.package_id);
        let scripts = scripts.max_by_key(|_, script| is_for_the_target(&script.out_dir));
        Copies { built, scripts }
    }
}

/// Tells whether some crate has two builds that differ, and nothing shows which is the program's.
pub fn has_copies_alike(messages: &[Message]) -> bool {
    let libraries = artifacts(messages).filter(|it| it.executable.is_none());
    let libraries = libraries.into_group_map_by(|artifact| &artifact.package_id);
    let is_in_doubt = |copies: &Vec<&Artifact>| {
        // The user's own crates may have any profile, so optimisation tells nothing about them.
        let is_local = copies[0].package_id.repr.contains("path+");
        !copies.iter().map(|copy| &copy.features).all_equal()
            && (is_local || copies.iter().map(|copy| is_optimised(copy)).all_equal())
    };
    let scripts = scripts(messages).into_group_map_by(|script| &script.package_id);
    libraries.values().any(is_in_doubt)
        || scripts.values().any(|runs| !runs.iter().map(|run| &run.cfgs).all_equal())
}

fn is_optimised(artifact: &Artifact) -> bool {
    artifact.profile.opt_level != "0"
}

fn artifacts(messages: &[Message]) -> impl Iterator<Item = &Artifact> {
    messages.iter().filter_map(|message| match message {
        Message::CompilerArtifact(artifact) if !artifact.target.is_custom_build() => Some(artifact),
        _ => None,
    })
}

fn scripts(messages: &[Message]) -> impl Iterator<Item = &BuildScript> {
    messages.iter().filter_map(|message| match message {
        Message::BuildScriptExecuted(script) => Some(script),
        _ => None,
    })
}
