//! Changes to the user's files that are made only in memory.

use crate::crates::Crate;
use crate::sources::Sources;
use crate::syntax::code::{Code, Edits, FileId};
use std::collections::BTreeMap;

/// Edits to source files.
#[derive(Default)]
pub struct Patches(BTreeMap<FileId, Edits>);

impl Patches {
    pub fn of(&mut self, file: FileId) -> &mut Edits {
        self.0.entry(file).or_default()
    }

    /// All the crates, with these files changed.
    pub fn apply(self, sources: Sources) -> Vec<Crate> {
        let mut crates = sources.crates.to_vec();
        for (file, edits) in self.0 {
            let file = sources.files.get(file);
            let text = Code::from(&*file.text).edit(edits).text;
            crates[file.krate.0].rewritten.insert(file.path.clone(), text);
        }
        crates
    }
}
