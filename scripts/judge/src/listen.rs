//! `judge listen`: the HTTP side of Competitive Companion.

use crate::companion::Task;
use crate::find::Project;
use crate::out::outln;
use crate::prepare::prepare;
use crate::site::Site;
use crate::status::Status;
use crate::{report, waiting};
use anyhow::{Context, Result, anyhow};
use itertools::Itertools;
use judge_kit::process;
use std::collections::HashMap;
use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, Ipv6Addr, Shutdown, TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

/// The extension posts to all of these.
const PORTS: [u16; 7] = [27121, 10043, 10045, 10042, 6174, 4244, 1327];
const LARGEST_HEAD: usize = 16 << 10;
const LARGEST_BODY: usize = 16 << 20;
const PATIENCE: Duration = Duration::from_secs(3);

enum Refusal {
    Malformed(anyhow::Error),
    /// CPH's helper asks every few seconds whether there is something to submit.
    Polling,
    FromWebPage,
    TooLarge,
    NotCreated(anyhow::Error),
}

impl<E: Into<anyhow::Error>> From<E> for Refusal {
    fn from(error: E) -> Self {
        Refusal::Malformed(error.into())
    }
}

pub fn listen(manifest: Option<&Path>, port: Option<u16>, once: bool) -> Result<Status> {
    let load = || Project::here(manifest);
    let project = load()?;
    let listeners = bind(port)?;
    let address = listeners[0].local_addr()?;
    outln!("listening on {address} for Competitive Companion; Ctrl-C stops");
    Site::of(&project)?.mention_init()?;
    let (sender, streams) = mpsc::sync_channel(0);
    for listener in listeners {
        let sender = sender.clone();
        thread::spawn(move || listener.incoming().flatten().try_for_each(|it| sender.send(it)));
    }
    let judges = prepare_meanwhile(manifest.map(PathBuf::from));
    let mut received: HashMap<String, usize> = HashMap::new();
    let mut status = Status::Passed;
    for stream in streams {
        let mut client = Client { stream, deadline: Instant::now() + PATIENCE };
        let mut batch_done = false;
        let outcome = client.body().and_then(|body| {
            let task: Task = serde_json::from_slice(&body)?;
            batch_done = task.batch.as_ref().is_none_or(|batch| {
                let count = received.entry(batch.id.clone()).or_default();
                *count += 1;
                *count >= batch.size
            });
            let judge = load().and_then(|project| task.create(&project));
            let _ = judges.send(judge.map_err(Refusal::NotCreated)?);
            Ok(())
        });
        if matches!(outcome, Err(Refusal::NotCreated(_))) {
            status = Status::Broken;
        }
        client.respond(outcome);
        if once && batch_done {
            break;
        }
    }
    // A build that is still going on ends here, and the next command carries it on.
    waiting::give_up();
    process::exit(status as i32)
}

/// Builds the crates for the usual judge at once, and then for each that is sent.
fn prepare_meanwhile(manifest: Option<PathBuf>) -> mpsc::Sender<Option<String>> {
    let (sender, judges) = mpsc::channel::<Option<String>>();
    thread::spawn(move || {
        for judge in [None].into_iter().chain(judges.into_iter().unique()) {
            if let Ok(project) = Project::here(manifest.as_deref()) {
                prepare(&project, judge.as_slice());
            }
        }
    });
    sender
}

/// Takes a port on 127.0.0.1, and on ::1 where there is one, since `localhost` may mean either.
fn bind(port: Option<u16>) -> Result<Vec<TcpListener>> {
    let ports = port.map_or(PORTS.to_vec(), |port| vec![port]);
    let mut failure = io::Error::from(io::ErrorKind::AddrInUse);
    for &port in &ports {
        let four = match TcpListener::bind((Ipv4Addr::LOCALHOST, port)) {
            Ok(four) => four,
            Err(error) => {
                failure = error;
                continue;
            }
        };
        match TcpListener::bind((Ipv6Addr::LOCALHOST, four.local_addr()?.port())) {
            Ok(six) => return Ok(vec![four, six]),
            Err(error) if error.kind() == io::ErrorKind::AddrInUse => failure = error,
            Err(_) => return Ok(vec![four]),
        }
    }
    Err(failure).with_context(|| format!("cannot listen on {ports:?}"))
}

/// A connection with one deadline for all its reads, so that a slow one cannot hold up the next.
struct Client {
    stream: TcpStream,
    deadline: Instant,
}

impl Read for Client {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let left = self.deadline.checked_duration_since(Instant::now());
        self.stream.set_read_timeout(Some(left.ok_or(io::ErrorKind::TimedOut)?))?;
        self.stream.read(buffer)
    }
}

impl Client {
    fn body(&mut self) -> Result<Vec<u8>, Refusal> {
        let (mut head, mut byte) = (Vec::new(), [0]);
        while !head.ends_with(b"\r\n\r\n") && head.len() < LARGEST_HEAD {
            self.read_exact(&mut byte).context("the request broke off")?;
            head.extend(byte);
        }
        let mut headers = [httparse::EMPTY_HEADER; 64];
        let mut request = httparse::Request::new(&mut headers);
        let is_whole = request.parse(&head)?.is_complete();
        if request.method == Some("GET") && request.path == Some("/getSubmit") {
            return Err(Refusal::Polling);
        } else if !is_whole || request.method != Some("POST") {
            return Err(anyhow!("expected a POST").into());
        }
        let header = |name: &str| {
            let header =
                request.headers.iter().find(|header| header.name.eq_ignore_ascii_case(name))?;
            Some(String::from_utf8_lossy(header.value))
        };
        // A browser names the origin of every POST, and a page cannot pose as an extension.
        let extensions = ["chrome-extension://", "moz-extension://", "safari-web-extension://"];
        if header("origin")
            .is_some_and(|origin| !extensions.iter().any(|kind| origin.starts_with(kind)))
        {
            return Err(Refusal::FromWebPage);
        }
        let length: usize = header("content-length").context("no Content-Length")?.parse()?;
        if length > LARGEST_BODY {
            return Err(Refusal::TooLarge);
        }
        if header("expect").is_some() {
            self.stream.write_all(b"HTTP/1.1 100 Continue\r\n\r\n")?;
        }
        let mut body = vec![0; length];
        self.read_exact(&mut body).context("the request broke off")?;
        Ok(body)
    }

    fn respond(mut self, outcome: Result<(), Refusal>) {
        let (status, reason) = match outcome {
            Ok(()) => ("200 OK", None),
            Err(Refusal::Malformed(error)) => ("400 Bad Request", Some(format!("{error:#}"))),
            Err(Refusal::Polling) => ("404 Not Found", None),
            Err(Refusal::FromWebPage) => ("403 Forbidden", Some("it came from a web page".into())),
            Err(Refusal::NotCreated(error)) => ("409 Conflict", Some(format!("{error:#}"))),
            Err(Refusal::TooLarge) => ("413 Content Too Large", Some("it is over 16 MiB".into())),
        };
        if let Some(reason) = reason {
            report::warning(&format!("refused a post: {reason:.300}"));
        }
        let _ = write!(
            self.stream,
            "HTTP/1.1 {status}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"
        );
        // Closing with bytes unread would reset the connection before the reply is seen.
        self.deadline = Instant::now() + Duration::from_millis(500);
        let _ = self
            .stream
            .shutdown(Shutdown::Write)
            .and_then(|()| io::copy(&mut self, &mut io::sink()));
    }
}
