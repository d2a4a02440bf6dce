//! What a terminal shows while a command works.
#![cfg(unix)]

use crate::project::{Project, SUM_OF_VALUES, eventually};
use std::fs::File;
use std::io::Read;
use std::os::fd::{FromRawFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::process::{Child, Stdio};
use std::sync::{Arc, Mutex};
use std::{ptr, thread};
use tempfile::TempDir;

/// A command whose stderr is a terminal.
struct Shown {
    child: Child,
    screen: Arc<Mutex<String>>,
}

impl Shown {
    fn start(project: &Project, arguments: &[&str]) -> Shown {
        let (mut ours, mut theirs) = (0, 0);
        let mut size = libc::winsize { ws_row: 24, ws_col: 120, ws_xpixel: 0, ws_ypixel: 0 };
        // SAFETY: the pointers are to live values or null, and each new descriptor gets one owner.
        let (mut reader, terminal) = unsafe {
            let (name, settings) = (ptr::null_mut(), ptr::null_mut());
            assert_eq!(libc::openpty(&mut ours, &mut theirs, name, settings, &raw mut size), 0);
            (File::from_raw_fd(ours), OwnedFd::from_raw_fd(theirs))
        };
        let mut command = project.command(arguments);
        command.env("TERM", "xterm").stdout(Stdio::null()).stderr(terminal).process_group(0);
        let screen = Arc::new(Mutex::new(String::new()));
        let shown = Shown { child: command.spawn().unwrap(), screen: screen.clone() };
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                screen.lock().unwrap().push_str(&String::from_utf8_lossy(&bytes[..count]));
            }
        });
        shown
    }

    #[track_caller]
    fn wait_for(&self, text: &str) {
        eventually(|| self.screen.lock().unwrap().contains(text));
    }

    fn status(mut self) -> Option<i32> {
        self.child.wait().unwrap().code()
    }
}

/// A `main` that does not end until the project has the file `name`.
fn waiting_for(project: &Project, name: &str) -> String {
    let file = project.root.join(name);
    format!(
        "fn main() {{
    let file = std::path::Path::new({file:?});
    while !file.exists() {{ std::thread::sleep(std::time::Duration::from_millis(20)) }}
}}"
    )
}

/// A package whose build does not end until it has the file `built`.
fn slow_to_build(folder: &TempDir) -> Project {
    let manifest = "--- Cargo.toml\n[package]\nname = 'slow'\nedition = '2024'";
    let project = Project::outside(folder, manifest);
    project.write("build.rs", waiting_for(&project, "built"));
    project
}

#[test]
fn a_build_a_lock_and_a_case_each_say_what_is_going_on() {
    let folder = tempfile::tempdir().unwrap();
    let project = slow_to_build(&folder);
    project.write("src/bin/a.rs", waiting_for(&project, "run"));
    project.sample("a/1", "", "");

    let first = Shown::start(&project, &["test", "a", "--time-limit=200"]);
    first.wait_for("slow(build)");
    let second = Shown::start(&project, &["bundle", "a", "--time-limit=200"]);
    second.wait_for("bundling a: waiting for another command's build");
    project.write("built", "");
    first.wait_for("running case 1 of 1");
    project.write("run", "");
    assert_eq!([first.status(), second.status()], [Some(0); 2]);
}

#[test]
fn ctrl_c_during_init_leaves_a_package_that_works() {
    let folder = tempfile::tempdir().unwrap();
    let project = slow_to_build(&folder);
    project.write("src/lib.rs", "");
    let init = Shown::start(&project, &["init"]);
    init.wait_for("preparing the crates: building: [");
    // SAFETY: no pointers, and the group is that of a child which has not been waited for.
    unsafe { libc::killpg(init.child.id() as i32, libc::SIGINT) };
    init.wait_for("the package works");
    assert_eq!(init.status(), Some(130));

    project.write("built", "");
    project.judge(&["new", "a"]).expect(0, &[]);
    project.fill_in("a.rs", SUM_OF_VALUES);
    project.sample("a/1", "2 1 2", "3");
    project.judge(&["test", "a"]).expect(0, &["1 passed"]);
}
