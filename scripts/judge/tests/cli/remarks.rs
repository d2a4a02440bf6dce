//! What a report says beside the verdict.

use crate::project::{ECHO, Project};

fn with_source(name: &str, source: &str) -> Project {
    Project::new(name, &format!("--- src/bin/a.rs\n{source}"))
}

#[test]
fn a_long_stderr_is_cut_between_characters() {
    let source = r#"fn main() { eprint!("{}", "あ".repeat(30_000)) }"#;
    let project = with_source("stderr-cut", source);
    project.sample("a/1", "", "");
    project.judge(&["test", "--stderr"]).expect(0, &["earlier bytes cut"]).without("\u{fffd}");
}
