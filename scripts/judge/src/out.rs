//! Printing that cannot panic. anstream drops the colours where there is no terminal, or NO_COLOR.

use crate::waiting::out_of_the_way;
use judge_kit::process;
use std::fmt::Arguments;
use std::io::{ErrorKind, Write};

/// A report that nobody gets must not end as if all were well. A reader that has left is no fault.
pub fn to_stdout(text: Arguments) {
    process::wait_if_ending();
    let mut stdout = anstream::stdout();
    match out_of_the_way(|| stdout.write_fmt(text).and_then(|()| stdout.flush())) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            to_stderr(format_args!("error: cannot write to stdout: {error}\n"));
            process::exit(2)
        }
        _ => {}
    }
}

pub fn to_stderr(text: Arguments) {
    process::wait_if_ending();
    let _ = out_of_the_way(|| anstream::stderr().write_fmt(text));
}

macro_rules! outln {
    ($($text:tt)*) => { $crate::out::to_stdout(format_args!("{}\n", format_args!($($text)*))) };
}

macro_rules! errln {
    ($($text:tt)*) => { $crate::out::to_stderr(format_args!("{}\n", format_args!($($text)*))) };
}

pub(crate) use {errln, outln};
