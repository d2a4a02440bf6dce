//! What mdBook runs: it writes the book to stdin as JSON, and reads the finished one from stdout.

use anyhow::Result;
use std::process::ExitCode;
use std::{env, io};

fn main() -> ExitCode {
    // mdBook first asks `supports RENDERER`, and success means yes.
    if env::args().nth(1).as_deref() == Some("supports") {
        return ExitCode::SUCCESS;
    }
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<()> {
    let (context, mut book) = mdbook_preprocessor::parse_input(io::stdin())?;
    knights_book::complete(&mut book, &context.root)?;
    Ok(serde_json::to_writer(io::stdout(), &book)?)
}
