//! Starting a solution from a small process, on Linux.
//!
//! A new process begins as a copy of its parent, and the kernel counts that copy towards its peak
//! memory. So the tool runs itself afresh, and that small process makes the solution its sibling.

use anyhow::{Result, ensure};
use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::os::fd::AsRawFd;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{self, Command};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, fs};

/// A first argument that no user would give.
const MARK: &str = "--launch-a-solution";
/// What a shell exits with when it cannot run a command.
const CANNOT_RUN: i32 = 126;

static IS_ENABLED: AtomicBool = AtomicBool::new(false);

/// In a launcher, this does the launching and exits.
pub fn enable() {
    let arguments: Vec<OsString> = env::args_os().skip(1).collect();
    match &arguments[..] {
        [mark, program, stack, pid_file] if mark == MARK => {
            let stack_mb = stack.to_str().and_then(|stack| stack.parse().ok());
            launch(program.as_ref(), stack_mb, pid_file.as_ref())
        }
        _ => IS_ENABLED.store(true, Ordering::Relaxed),
    }
}

/// The command for `program`: a launcher, if they are enabled.
pub fn command(program: &Path) -> Command {
    if !IS_ENABLED.load(Ordering::Relaxed) || !program.is_file() {
        return Command::new(program);
    }
    let mut launcher = Command::new("/proc/self/exe");
    launcher.arg(MARK).arg(program);
    launcher
}

pub fn is_launcher(command: &Command) -> bool {
    command.get_args().next().is_some_and(|first| first == MARK)
}

/// Runs a launcher, and gives the pid of the child that it has left us.
pub fn run(launcher: &mut Command, stack_mb: Option<u64>) -> Result<libc::pid_t> {
    // The launcher sets the stack. To do that here, std would have to fork the whole tool first.
    launcher.arg(stack_mb.map_or(String::new(), |megabytes| megabytes.to_string()));
    let (reader, writer) = io::pipe()?;
    // By this path the launcher can write to the pipe, and the solution does not inherit it.
    launcher.arg(format!("/proc/{}/fd/{}", process::id(), writer.as_raw_fd()));
    let status = launcher.status()?;
    ensure!(status.success(), "its launcher ended with {status}");
    let mut pid = [0; 4];
    (&reader).read_exact(&mut pid)?;
    Ok(libc::pid_t::from_ne_bytes(pid))
}

/// Makes the calling process one that cannot outlive the tool, and whose orphans stay its own, so
/// that another run does not end them. It may be called between fork and exec.
pub fn tie_to_the_tool() {
    // SAFETY: these calls take no pointers.
    unsafe {
        libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong);
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong);
    }
}

fn launch(program: &Path, stack_mb: Option<u64>, pid_file: &Path) -> ! {
    let mut solution = Command::new(program);
    solution.process_group(0);
    if let Some(megabytes) = stack_mb {
        super::set_stack(&mut solution, megabytes);
    }
    let flags = (libc::CLONE_PARENT | libc::SIGCHLD) as libc::c_ulong;
    // SAFETY: with no new stack this is a fork, and this process has one thread.
    let failure =
        match unsafe { libc::syscall(libc::SYS_clone, flags, 0usize, 0usize, 0usize, 0usize) } {
            -1 => io::Error::last_os_error(),
            0 => {
                tie_to_the_tool();
                solution.exec()
            }
            pid => match fs::write(pid_file, (pid as libc::pid_t).to_ne_bytes()) {
                Ok(()) => process::exit(0),
                Err(error) => error,
            },
        };
    let _ = writeln!(io::stderr(), "cannot run {}: {failure}", program.display());
    process::exit(CANNOT_RUN)
}
