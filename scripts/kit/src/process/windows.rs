//! Everything that needs Windows: job objects, and a process's peak memory.

use super::usage::{Glimpse, Usage};
use anyhow::Result;
use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{self, Command, ExitStatus};
use std::sync::{Arc, Mutex};
use std::time::Instant;
use std::{io, mem};
use win32job::{ExtendedLimitInfo, Job};
use windows_sys::Win32::Foundation::{HANDLE, WAIT_TIMEOUT};
use windows_sys::Win32::System::JobObjects::TerminateJobObject;
use windows_sys::Win32::System::ProcessStatus::{GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{CREATE_SUSPENDED, WaitForSingleObject};

const LOOK_EVERY_MS: u32 = 2;

static RUNNING: Mutex<Vec<Child>> = Mutex::new(Vec::new());

#[link(name = "ntdll", kind = "raw-dylib")]
unsafe extern "system" {
    /// std does not give the handle of a new process's thread, which `ResumeThread` would need.
    fn NtResumeProcess(process: HANDLE) -> i32;
}

/// Has no effect here: a job holds all of a program's descendants.
pub fn adopt_orphans() {}

/// Has no effect here: see [`write_stack_size`](super::write_stack_size).
pub fn set_stack(_: &mut Command, _megabytes: u64) {}

pub fn solution(program: &Path) -> Result<Command> {
    Ok(Command::new(program))
}

/// Windows refuses an allocation, where Linux kills a process.
pub fn was_killed(_: ExitStatus) -> bool {
    false
}

/// A program, in a job with whatever it starts.
#[derive(Clone)]
pub struct Child {
    job: Arc<Job>,
    process: Arc<Mutex<process::Child>>,
    started: Instant,
}

pub fn spawn(
    command: &mut Command,
    _stack_mb: Option<u64>,
    _is_interactive: bool,
) -> Result<Child> {
    let job =
        Arc::new(Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?);
    let mut running = RUNNING.lock().unwrap();
    // It must not start a child before it is in the job.
    let mut process = command.creation_flags(CREATE_SUSPENDED).spawn()?;
    if let Err(error) = job.assign_process(process.as_raw_handle() as isize) {
        process.kill()?;
        return Err(error.into());
    }
    // SAFETY: the handle is open for as long as `process` lives.
    let status = unsafe { NtResumeProcess(process.as_raw_handle()) };
    anyhow::ensure!(status >= 0, "it could not be resumed: status {status:#x}");
    let child = Child { job, process: Arc::new(Mutex::new(process)), started: Instant::now() };
    running.push(child.clone());
    Ok(child)
}

impl Child {
    pub fn wait(
        self,
        mut must_stop: impl FnMut(&Glimpse) -> bool,
    ) -> io::Result<(ExitStatus, Glimpse)> {
        let handle = self.process.lock().unwrap().as_raw_handle();
        let mut memory_kb = peak_kb(handle);
        let last = loop {
            // SAFETY: the handle is open for as long as `self` lives.
            let has_ended = unsafe { WaitForSingleObject(handle, LOOK_EVERY_MS) } != WAIT_TIMEOUT;
            let clock = self.started.elapsed();
            memory_kb = memory_kb.max(peak_kb(handle));
            let usage = Usage { time: clock, memory_kb, ..Usage::default() };
            let glimpse = Glimpse { usage, clock, awaits_partner: false };
            if has_ended || must_stop(&glimpse) {
                break glimpse;
            }
        };
        // Once the tool is ending it holds this lock, so no verdict gets out.
        RUNNING.lock().unwrap().retain(|other| !Arc::ptr_eq(&other.job, &self.job));
        Ok((self.end()?, last))
    }

    fn end(&self) -> io::Result<ExitStatus> {
        // SAFETY: the handle is open for as long as `self` lives.
        unsafe { TerminateJobObject(self.job.handle() as HANDLE, 1) };
        self.process.lock().unwrap().wait()
    }
}

/// Cargo and the compilers share our console, and so get a Ctrl-C themselves.
pub fn end_everything() {
    let running = RUNNING.lock().unwrap();
    for child in running.iter() {
        let _ = child.end();
    }
    mem::forget(running);
}

fn peak_kb(process: HANDLE) -> Option<u64> {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    // SAFETY: the pointer is to a live value of the size that is given.
    let is_known =
        unsafe { GetProcessMemoryInfo(process, &mut counters, size_of_val(&counters) as u32) } != 0;
    if is_known { Some(counters.PeakWorkingSetSize as u64 >> 10) } else { None }
}
