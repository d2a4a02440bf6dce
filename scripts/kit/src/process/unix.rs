//! Everything that needs Unix: process groups, signals and the stack limit.

#[cfg(target_os = "linux")]
use super::launcher;
use super::procfs::{self, Meter};
use super::usage::{Glimpse, Usage};
use anyhow::Result;
use libc::pid_t;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{io, mem, thread};

/// The programs now running. Each leads a process group.
static RUNNING: Mutex<Vec<pid_t>> = Mutex::new(Vec::new());
static STARTING: AtomicUsize = AtomicUsize::new(0);
static ADOPTING: AtomicBool = AtomicBool::new(false);

/// On Linux, also ends processes that left the program's group. Only for a caller that has no
/// other child during a run, since every child of the main thread is then taken for the program's.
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

/// The command that runs a solution.
pub fn solution(program: &Path) -> Result<Command> {
    #[cfg(target_os = "linux")]
    return Ok(launcher::command(program));
    #[cfg(not(target_os = "linux"))]
    Ok(Command::new(program))
}

pub fn was_killed(status: ExitStatus) -> bool {
    status.signal() == Some(libc::SIGKILL)
}

pub struct Child {
    pid: pid_t,
    meter: Meter,
    /// What the system's figure for its peak memory starts at.
    inherited_kb: u64,
}

pub fn spawn(command: &mut Command, stack_mb: Option<u64>, is_interactive: bool) -> Result<Child> {
    let starting = Starting::new();
    let (pid, inherited_kb) = start(command.process_group(0), stack_mb)?;
    RUNNING.lock().unwrap().push(pid);
    drop(starting);
    Ok(Child { pid, meter: Meter::start(pid, is_interactive), inherited_kb })
}

/// The program's pid, and how much of our memory it begins with.
#[cfg(target_os = "linux")]
fn start(command: &mut Command, stack_mb: Option<u64>) -> Result<(pid_t, u64)> {
    if launcher::is_launcher(command) {
        return Ok((launcher::run(command, stack_mb)?, 0));
    }
    if let Some(megabytes) = stack_mb {
        set_stack(command, megabytes);
    }
    // SAFETY: the closure makes only system calls.
    unsafe {
        command.pre_exec(|| {
            launcher::tie_to_the_tool();
            Ok(())
        });
    }
    Ok((command.spawn()?.id() as pid_t, procfs::own_memory_kb()))
}

#[cfg(not(target_os = "linux"))]
fn start(command: &mut Command, stack_mb: Option<u64>) -> Result<(pid_t, u64)> {
    if let Some(megabytes) = stack_mb {
        set_stack(command, megabytes);
    }
    Ok((command.spawn()?.id() as pid_t, 0))
}

/// Marks a program that is being started. That takes a while, so it is done outside the lock.
struct Starting;

impl Starting {
    fn new() -> Starting {
        let _running = RUNNING.lock().unwrap();
        STARTING.fetch_add(1, Ordering::SeqCst);
        set_reaper(ADOPTING.load(Ordering::Relaxed));
        Starting
    }
}

impl Drop for Starting {
    fn drop(&mut self) {
        STARTING.fetch_sub(1, Ordering::SeqCst);
    }
}

impl Child {
    /// Waits for the end, asking `must_stop` every 5 ms.
    pub fn wait(
        self,
        mut must_stop: impl FnMut(&Glimpse) -> bool + Send,
    ) -> io::Result<(ExitStatus, Glimpse)> {
        let Child { pid, mut meter, inherited_kb } = self;
        let waited = thread::scope(|scope| {
            let ((_alive, exited), meter) = (mpsc::channel::<()>(), &mut meter);
            scope.spawn(move || {
                while exited.recv_timeout(Duration::from_millis(5))
                    == Err(RecvTimeoutError::Timeout)
                {
                    if must_stop(&meter.glimpse()) {
                        return kill(pid);
                    }
                }
            });
            // SAFETY: zeros are a valid `siginfo_t`. WNOWAIT keeps the pid ours until it is reaped.
            retry(|| unsafe {
                libc::waitid(
                    libc::P_PID,
                    pid as _,
                    &mut mem::zeroed(),
                    libc::WEXITED | libc::WNOWAIT,
                )
            })
            .map(|()| Instant::now())
        });
        let seen = waited.map(|ended| meter.finish(ended));
        // Once the tool is ending it holds this lock, so no verdict gets out.
        let mut running = RUNNING.lock().unwrap();
        running.retain(|&other| other != pid);
        kill(pid);
        let reaped = reap(pid);
        end_orphans(&running);
        let ((status, reported), seen) = (reaped?, seen?);
        // Where that much is ours, the system's figure says nothing of the program.
        let is_its_own = |&peak: &u64| inherited_kb < 8192 || peak > inherited_kb + 4096;
        let memory_kb = reported.memory_kb.filter(is_its_own).max(seen.usage.memory_kb);
        // Threads too brief to be seen have had their share of the cores too.
        let time = seen.usage.time.max(reported.cpu.unwrap_or_default() / procfs::cores());
        let mut usage = Usage { time, cpu: reported.cpu, memory_kb, ..seen.usage };
        if cfg!(target_os = "linux") {
            usage.unseen_kb = memory_kb.unwrap_or(0) - seen.usage.memory_kb.unwrap_or(0);
        }
        Ok((status, Glimpse { usage, ..seen }))
    }
}

/// Ends each running program. If orphans are adopted, it ends every other descendant as well.
pub fn end_everything() {
    let running = RUNNING.lock().unwrap();
    running.iter().copied().for_each(kill);
    if ADOPTING.load(Ordering::Relaxed) {
        set_reaper(true);
        // One may start another just before it dies, which is then ours.
        let give_up = Instant::now() + Duration::from_secs(2);
        while let descendants @ [_, ..] = &procfs::live_descendants()[..]
            && Instant::now() < give_up
        {
            for &pid in descendants {
                // SAFETY: no pointers.
                unsafe { libc::kill(pid, libc::SIGKILL) };
            }
            thread::sleep(Duration::from_millis(1));
        }
    }
    mem::forget(running);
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
fn end_orphans(running: &[pid_t]) {
    while ADOPTING.load(Ordering::Relaxed) {
        let mut orphans = procfs::adopted();
        orphans.retain(|pid| !running.contains(pid));
        orphans.iter().copied().for_each(kill);
        if orphans.into_iter().filter_map(|pid| reap(pid).ok()).count() == 0 {
            break;
        }
    }
    // Between runs, a daemon that Cargo starts must not become ours.
    if running.is_empty() && STARTING.load(Ordering::SeqCst) == 0 {
        set_reaper(false);
    }
}

#[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
fn set_reaper(is_on: bool) {
    // SAFETY: no pointers.
    #[cfg(target_os = "linux")]
    unsafe {
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, is_on as libc::c_ulong);
    }
}
