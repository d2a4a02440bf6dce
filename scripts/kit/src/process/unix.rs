//! Everything that needs Unix: process groups, the stack limit, peak memory and Ctrl-C.

use super::Usage;
use libc::pid_t;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, Once};
use std::time::Duration;
use std::{fs, io, mem, process, thread};

/// The programs now running. Each leads a process group.
static RUNNING: Mutex<Vec<pid_t>> = Mutex::new(Vec::new());
static ADOPTING: AtomicBool = AtomicBool::new(false);

/// On Linux, also ends processes that left the program's group. Only for a caller that has no
/// other child during a run, since every child is then taken for the program's.
pub fn adopt_orphans() {
    ADOPTING.store(true, Ordering::Relaxed);
}

/// Gives the program a stack of this size, or the most that the system allows, and no core dump.
pub fn set_stack(command: &mut Command, megabytes: u64) {
    // SAFETY: the closure makes only system calls, on values of its own.
    unsafe {
        command.pre_exec(move || {
            let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
            libc::setrlimit(libc::RLIMIT_CORE, &limit);
            libc::getrlimit(libc::RLIMIT_STACK, &mut limit);
            limit.rlim_cur = limit.rlim_max.min((megabytes << 20) as libc::rlim_t);
            libc::setrlimit(libc::RLIMIT_STACK, &limit);
            Ok(())
        });
    }
}

/// Runs the program, asking `must_stop` every 5 ms, with the memory in use in kB.
pub fn supervise(
    command: &mut Command,
    mut must_stop: impl FnMut(Option<u64>) -> bool + Send,
) -> io::Result<(ExitStatus, Usage)> {
    let inherited_kb = own_memory_kb();
    let pid = spawn(command)?;
    let waited = thread::scope(|scope| {
        let (_alive, exited) = mpsc::channel::<()>();
        scope.spawn(move || {
            while exited.recv_timeout(Duration::from_millis(5)) == Err(RecvTimeoutError::Timeout) {
                if must_stop(memory_kb(pid)) {
                    return kill(pid);
                }
            }
        });
        // SAFETY: zeros are a valid `siginfo_t`. WNOWAIT keeps the pid ours until it is reaped.
        retry(|| unsafe {
            libc::waitid(libc::P_PID, pid as _, &mut mem::zeroed(), libc::WEXITED | libc::WNOWAIT)
        })
    });
    // After Ctrl-C the handler holds this lock until it exits, so no verdict gets out.
    let mut running = RUNNING.lock().unwrap();
    running.retain(|&other| other != pid);
    kill(pid);
    let ending = waited.and_then(|()| reap(pid));
    end_orphans();
    let (status, mut usage) = ending?;
    // Where that much is ours, the system's figure says nothing of the program.
    usage.memory_kb =
        usage.memory_kb.filter(|&peak| inherited_kb < 8192 || peak > inherited_kb + 4096);
    Ok((status, usage))
}

fn spawn(command: &mut Command) -> io::Result<pid_t> {
    static HANDLER: Once = Once::new();
    HANDLER.call_once(|| {
        // The program's own group does not get the terminal's Ctrl-C. This fails only where the
        // caller has set a handler of its own.
        let _ = ctrlc::set_handler(|| {
            let running = RUNNING.lock().unwrap();
            running.iter().copied().for_each(kill);
            if !running.is_empty() {
                end_orphans();
            }
            process::exit(130);
        });
    });
    // SAFETY: these calls take no pointers, and `prctl` may be made between fork and exec.
    #[cfg(target_os = "linux")]
    unsafe {
        libc::prctl(
            libc::PR_SET_CHILD_SUBREAPER,
            ADOPTING.load(Ordering::Relaxed) as libc::c_ulong,
        );
        command.pre_exec(|| {
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong);
            Ok(())
        });
    }
    let mut running = RUNNING.lock().unwrap();
    let pid = command.process_group(0).spawn()?.id() as pid_t;
    running.push(pid);
    Ok(pid)
}

fn kill(pid: pid_t) {
    // SAFETY: no pointers; the pid is an unreaped child of ours, so it names no one else.
    unsafe {
        libc::killpg(pid, libc::SIGKILL);
        libc::kill(pid, libc::SIGKILL);
    }
}

fn reap(pid: pid_t) -> io::Result<(ExitStatus, Usage)> {
    // SAFETY: zeros are a valid `rusage`.
    let (mut status, mut usage) = (0, unsafe { mem::zeroed::<libc::rusage>() });
    // SAFETY: both pointers are to live values.
    retry(|| unsafe { libc::wait4(pid, &mut status, 0, &mut usage) })?;
    let time = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    let per_kb = if cfg!(target_vendor = "apple") { 1024 } else { 1 };
    let cpu = Some(time(usage.ru_utime) + time(usage.ru_stime));
    let memory_kb = Some(usage.ru_maxrss as u64 / per_kb);
    Ok((ExitStatus::from_raw(status), Usage { cpu, memory_kb, ..Usage::default() }))
}

fn retry(mut call: impl FnMut() -> libc::c_int) -> io::Result<()> {
    while call() == -1 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    Ok(())
}

/// Ending an orphan makes its children ours, so this goes on until there are none.
fn end_orphans() {
    while ADOPTING.load(Ordering::Relaxed) {
        let orphans = children(process::id() as pid_t);
        orphans.iter().copied().for_each(kill);
        if orphans.into_iter().filter_map(|pid| reap(pid).ok()).count() == 0 {
            break;
        }
    }
    // SAFETY: no pointers. Between runs, a daemon that Cargo starts must not become ours.
    #[cfg(target_os = "linux")]
    unsafe {
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 0 as libc::c_ulong);
    }
}

/// Empty where there is no `/proc`.
fn children(pid: pid_t) -> Vec<pid_t> {
    let threads = fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten();
    let lists: String =
        threads.filter_map(|task| fs::read_to_string(task.path().join("children")).ok()).collect();
    lists.split_whitespace().filter_map(|pid| pid.parse().ok()).collect()
}

/// What a forked child's peak memory starts at, once we have given back what earlier cases used.
fn own_memory_kb() -> u64 {
    // SAFETY: no pointers.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        libc::malloc_trim(0);
    }
    status_kb(process::id() as pid_t, "RssAnon:").unwrap_or(0)
}

fn status_kb(pid: pid_t, key: &str) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    status.split_once(key)?.1.split_whitespace().next()?.parse().ok()
}

/// The memory of a process and, on Linux, of its descendants.
fn memory_kb(pid: pid_t) -> Option<u64> {
    if !cfg!(target_os = "linux") {
        let ps = Command::new("ps").args(["-o", "rss=", "-p", &pid.to_string()]).output().ok()?;
        return str::from_utf8(&ps.stdout).ok()?.trim().parse().ok();
    }
    Some(status_kb(pid, "VmRSS:")? + children(pid).into_iter().filter_map(memory_kb).sum::<u64>())
}
