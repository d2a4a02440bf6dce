//! A bundle may not print both with judge-io's `Output` and with std.

use crate::project::{Project, Ran};

/// Bundles a program whose `main` prints with an `Output` on line 3, and does `then` on line 4.
fn bundle(name: &str, then: &str, items: &str) -> Ran {
    let source = format!(
        "#![allow(unused)] use std::io::{{BufWriter, Write, stderr, stdout}};
fn main() {{
    let mut out = fast::Output::new(); out.line(1);
    {then}
}}
{items}"
    );
    let libraries = "fast = { package = 'judge-io', path = '{root}/judge-io' }";
    let project = Project::new(name, &format!("{libraries}\n--- src/bin/a.rs\n{source}"));
    project.sample("a/1", "", "1");
    project.judge(&["bundle", "a"])
}

const BOTH_PLACES: [&str; 3] = ["two ways", "a.rs:3:", "a.rs:4:"];

#[test]
fn println_beside_an_output_is_refused_with_both_places() {
    bundle("beside-println", "println!(\"2\");", "").expect(1, &BOTH_PLACES);
}

#[test]
fn so_is_a_write_to_stdout() {
    bundle("beside-stdout", "writeln!(stdout(), \"2\");", "").expect(1, &BOTH_PLACES);
}

#[test]
fn so_is_a_write_through_a_lock_a_buffer_and_a_trait_object() {
    let then = "say(&mut BufWriter::new(stdout().lock()));";
    let say = "fn say(to: &mut dyn Write) { to.write_all(b\"2\"); }";
    bundle("beside-a-buffer", then, say).expect(1, &BOTH_PLACES);
}

#[test]
fn stderr_a_flush_and_what_is_never_called_print_nothing() {
    let then =
        "eprintln!(); writeln!(stderr()); stdout().flush(); BufWriter::new(stdout()).flush();";
    let idle = "fn idle() { println!(); writeln!(stdout()); }";
    bundle("beside-nothing", then, idle).expect(0, &["same program"]).without("one way");
}
