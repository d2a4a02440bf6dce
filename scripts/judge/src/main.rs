//! The `judge` command.

fn main() {
    judge_cli::main()
}
