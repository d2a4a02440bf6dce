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
            .stdin(file_of(&encoded(text, words[0]))?)
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        if command.status().is_ok_and(|status| status.success()) {
            return Ok(());
        }
    }
    bail!("no clipboard: none of {} works here", PROGRAMS.map(|words| words[0]).join(", "))
}

/// `clip.exe` takes its input to be in the console's code page, unless it is UTF-16.
fn encoded(text: &str, program: &str) -> Vec<u8> {
    if program == "clip.exe" && !text.is_ascii() {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    } else {
        text.into()
    }
}

#[cfg(test)]
mod tests {
    use super::encoded;

    #[test]
    fn only_clip_exe_gets_utf_16_and_only_when_it_has_to() {
        assert_eq!(encoded("p\u{e9}", "clip.exe"), [0x70, 0, 0xe9, 0]);
        assert_eq!(encoded("pe", "clip.exe"), b"pe");
        assert_eq!(encoded("p\u{e9}", "pbcopy"), [0x70, 0xc3, 0xa9]);
    }
}
