//! Cuts a Rust backtrace down to the frames in the user's own files.

/// Takes stderr line by line, since a frame's place comes on the line after its name.
#[derive(Default)]
pub struct OwnFrames {
    is_inside: bool,
    frame: Option<String>,
}

impl OwnFrames {
    /// What to show for `line`, with its line ends.
    pub fn filter(&mut self, line: &str) -> String {
        let text = line.trim();
        let is_frame =
            text.split_once(": ").is_some_and(|(number, _)| number.parse::<u32>().is_ok());
        if self.is_inside && is_frame {
            self.frame = Some(line.into());
            return String::new();
        }
        if let Some(place) = text.strip_prefix("at ").filter(|_| self.is_inside) {
            let place = place.replace('\\', "/");
            let is_foreign =
                ["/rustc/", "/rustlib/", "/registry/src/"].iter().any(|part| place.contains(part));
            let frame = self.frame.take().filter(|_| !is_foreign);
            return frame.map_or(String::new(), |frame| format!("{frame}\n{line}\n"));
        }
        self.is_inside = text == "stack backtrace:";
        if text.starts_with("note: ") && text.contains("RUST_BACKTRACE") {
            String::new()
        } else {
            format!("{line}\n")
        }
    }
}
