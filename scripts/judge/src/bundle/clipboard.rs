//! The clipboard, through the system's own program. On X11 and Wayland the text lives only as long
//! as a process serves it, which those programs stay behind to do.

use anyhow::{Result, bail};
use judge_kit::referee::file_of;
use std::process::{Command, Stdio};

const PROGRAMS: [&[&str]; 5] = [
    &["pbcopy"],
    &["wl-copy"],
    &["xclip", "-selection", "clipboard"],
    &["xsel", "--clipboard", "--input"],
    &["clip.exe"],
];

pub fn copy(text: &str) -> Result<()> {
    for words in PROGRAMS {
        let mut command = Command::new(words[0]);
        command
            .args(&words[1..])
            .stdin(file_of(text.as_bytes())?)
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        if command.status().is_ok_and(|status| status.success()) {
            return Ok(());
        }
    }
    bail!("no clipboard: none of {} works here", PROGRAMS.map(|words| words[0]).join(", "))
}
