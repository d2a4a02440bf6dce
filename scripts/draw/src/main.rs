//! `cargo draw`.

use clap::Parser;
use itertools::Itertools;
use knights_draw::command::Options;
use std::process::ExitCode;

fn main() -> ExitCode {
    let options = Options::parse();
    // The arguments have all been parsed, so none holds markup.
    match options.draw(&format!("cargo draw {}", std::env::args().skip(1).join(" "))) {
        Ok(text) => {
            anstream::print!("{text}");
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}
