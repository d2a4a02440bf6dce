//! What to write in place of something that a judge lacks. `workarounds.toml` is the table.

use serde::Deserialize;
use std::sync::LazyLock;

#[derive(Deserialize)]
struct Table {
    workaround: Vec<Workaround>,
}

#[derive(Deserialize)]
struct Workaround {
    #[serde(default, rename = "for")]
    replaces: Vec<String>,
    rustc: Option<String>,
    help: String,
}

static TABLE: LazyLock<Table> = LazyLock::new(|| {
    toml::from_str(include_str!("workarounds.toml")).expect("the built-in table is valid")
});

/// The workaround for a function by its name, or for a feature such as "`let ... else`".
pub fn for_feature(name: &str) -> Option<&'static str> {
    let found = TABLE.workaround.iter().find(|it| it.replaces.iter().any(|it| it == name))?;
    Some(&found.help)
}

pub fn for_error(message: &str) -> Option<&'static str> {
    let says_so = |it: &&Workaround| it.rustc.as_ref().is_some_and(|it| message.contains(it));
    Some(&TABLE.workaround.iter().find(says_so)?.help)
}

/// The lines that go under a message, each with a line break before it.
pub fn as_lines(help: &str) -> String {
    format!("\n    help: {}", help.replace('\n', "\n      "))
}
