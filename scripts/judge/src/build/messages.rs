//! One run of Cargo, and what it said.

use crate::find::Binary;
use crate::out::errln;
use anyhow::{Context, Result};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};
use cargo_metadata::{Artifact, BuildScript, Message, PackageId};
use std::io::{self, BufRead, BufReader, IsTerminal};
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;

const PROGRESS: [&str; 7] =
    ["Compiling", "Download", "Updating", "Blocking", "Locking", "Adding", "Finished"];

pub struct CargoRun {
    pub messages: Vec<Message>,
    pub succeeded: bool,
    /// What Cargo itself said, other than its progress.
    pub said: String,
}

impl CargoRun {
    /// `cargo` has been told to print its messages as JSON.
    pub fn of(mut cargo: Command) -> Result<CargoRun> {
        cargo.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = cargo.spawn().context("cannot run cargo")?;
        let (stdout, stderr) =
            child.stdout.take().zip(child.stderr.take()).context("cannot read from cargo")?;
        let said = thread::spawn(move || {
            let mut said = String::new();
            for line in BufReader::new(stderr).lines().map_while(Result::ok) {
                let verb = line.trim_start();
                if verb == line || !PROGRESS.iter().any(|known| verb.starts_with(known)) {
                    said += &format!("{line}\n");
                } else if explains_a_wait(verb) && io::stderr().is_terminal() {
                    errln!("{line}");
                }
            }
            said
        });
        let messages = Message::parse_stream(BufReader::new(stdout)).flatten().collect();
        let succeeded = child.wait()?.success();
        Ok(CargoRun { messages, succeeded, said: said.join().unwrap_or_default() })
    }

    pub fn artifacts(&self) -> impl Iterator<Item = &Artifact> {
        self.messages.iter().filter_map(|message| match message {
            Message::CompilerArtifact(artifact) => Some(artifact),
            _ => None,
        })
    }

    pub fn artifact_of(&self, binary: &Binary) -> Option<&Artifact> {
        self.artifacts()
            .find(|artifact| binary.is(&artifact.target) && artifact.executable.is_some())
    }

    /// What the build script of a package has said.
    pub fn script_of(&self, manifest: &Path) -> Option<&BuildScript> {
        let id = &self.artifacts().find(|artifact| artifact.manifest_path == manifest)?.package_id;
        self.messages.iter().find_map(|message| match message {
            Message::BuildScriptExecuted(script) if script.package_id == *id => Some(script),
            _ => None,
        })
    }

    /// What the compiler said of `binary`, and of the libraries that it uses.
    pub fn diagnostics(&self, binary: &Binary) -> impl Iterator<Item = (&PackageId, &Diagnostic)> {
        self.messages.iter().filter_map(|message| {
            let Message::CompilerMessage(said) = message else { return None };
            let is_program =
                said.target.is_bin() || said.target.is_example() || said.target.is_test();
            (!is_program || binary.is(&said.target)).then_some((&said.package_id, &said.message))
        })
    }

    /// Every error, without colour, and then what Cargo itself said.
    pub fn errors(&self) -> String {
        let mut errors = String::new();
        for message in &self.messages {
            if let Message::CompilerMessage(said) = message
                && said.message.level == DiagnosticLevel::Error
            {
                errors += &anstream::adapter::strip_str(&said.message.to_string()).to_string();
            }
        }
        errors + &self.said
    }

    /// Tells whether the user's own code for `binary` does not compile.
    pub fn blames(&self, binary: &Binary) -> bool {
        self.diagnostics(binary).any(|(package, said)| {
            said.level == DiagnosticLevel::Error && !package.repr.contains("registry+")
        })
    }
}

/// Other people's crates take a while. The line for one of the user's own ends with its path.
fn explains_a_wait(line: &str) -> bool {
    ["Download", "Updating", "Blocking"].iter().any(|verb| line.starts_with(verb))
        || (line.starts_with("Compiling") && !line.ends_with(')'))
}

/// Tells whether the package's sources are the user's to edit.
pub fn is_local(package: &PackageId) -> bool {
    package.repr.contains("path+")
}
