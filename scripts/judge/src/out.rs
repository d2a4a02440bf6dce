//! All that the tool prints. Messages are kept clear of the progress line, and cannot panic.
//! anstream drops the colours if there is no terminal, or if NO_COLOR is set.

use crate::waiting::out_of_the_way;
use judge_kit::process;
use std::fmt::Arguments;
use std::io::{self, ErrorKind, Read, Write};

/// Exits with status 2 if the text cannot be written, as on a full disk. A closed pipe, as after
/// `| head`, is not an error.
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

/// For data, such as a bundle. No byte is changed, and a closed pipe is an error too.
/// It does not hide the progress line, so call it once the work is done.
#[allow(clippy::disallowed_methods)]
pub fn copy_to_stdout(mut data: impl Read) -> io::Result<()> {
    process::wait_if_ending();
    io::copy(&mut data, &mut io::stdout())?;
    io::stdout().flush()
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
