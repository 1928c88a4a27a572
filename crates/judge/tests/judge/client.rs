//! A running `judge serve`, and plain HTTP to it. The Wine tests and the benchmark use this too.

#![allow(dead_code, reason = "each user needs a part of it")]
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use serde_json::Value;

/// Dropping it stops the server, as Ctrl-C would.
pub struct Served {
    pub process: Child,
    /// Such as `127.0.0.1:4000`.
    pub host: String,
    /// The page's path, with the token in it.
    pub path: String,
}

pub struct Reply {
    pub status: u16,
    /// In lower case.
    pub headers: String,
    pub body: BufReader<TcpStream>,
}

impl Served {
    pub fn start(command: &mut Command) -> Self {
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut address = String::new();
        BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut address).unwrap();
        let address = address.trim().strip_prefix("http://").expect("it prints its address");
        let (host, path) = address.split_at(address.find('/').unwrap());
        Self { process, host: host.into(), path: path.into() }
    }

    /// `start` is the method and the whole path. Under HTTP/1.0, a reply comes in one piece.
    pub fn send(&self, start: &str, headers: &[&str], body: &[u8]) -> Reply {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let usual = [format!("Host: {}", self.host), format!("Content-Length: {}", body.len())];
        let is_given =
            |line: &&str| headers.iter().any(|it| it.split(':').next() == line.split(':').next());
        let lines = usual
            .iter()
            .map(String::as_str)
            .filter(|it| !is_given(it))
            .chain(headers.iter().copied());
        let head: String = lines.flat_map(|line| [line, "\r\n"]).collect();
        stream
            .write_all(&[format!("{start} HTTP/1.0\r\n{head}\r\n").as_bytes(), body].concat())
            .unwrap();
        let (mut body, mut head) = (BufReader::new(stream), String::new());
        while !head.ends_with("\r\n\r\n") {
            assert!(body.read_line(&mut head).unwrap() > 0, "the reply ends in its head: {head}");
        }
        Reply { status: head[9..12].parse().unwrap(), headers: head.to_lowercase(), body }
    }

    pub fn get(&self, name: &str) -> Reply {
        self.send(&format!("GET {}{name}", self.path), &[], b"")
    }

    pub fn post(&self, name: &str, content: &Value) -> Reply {
        let start = format!("POST {}{name}", self.path);
        self.send(&start, &["Content-Type: application/json"], content.to_string().as_bytes())
    }

    pub fn interrupt(&mut self) -> Option<i32> {
        if let Ok(None) = self.process.try_wait() {
            Command::new("kill").args(["-INT", &self.process.id().to_string()]).status().unwrap();
        }
        self.process.wait().unwrap().code()
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        // Wine passes on no Ctrl-C without a console.
        match std::thread::panicking() {
            true => drop(self.process.kill()),
            false => _ = self.interrupt(),
        }
    }
}

impl Reply {
    pub fn text(mut self) -> String {
        let mut text = String::new();
        self.body.read_to_string(&mut text).unwrap();
        text
    }

    pub fn json(self) -> Value {
        let text = self.text();
        serde_json::from_str(&text).unwrap_or_else(|_| panic!("not JSON: {text}"))
    }

    /// The value of a job's next event of some `kind`.
    pub fn next(&mut self, kind: &str) -> Value {
        let mut before = String::new();
        for line in (&mut self.body).lines().map(Result::unwrap) {
            if let Some(value) =
                serde_json::from_str::<Value>(&line).ok().and_then(|it| it.get(kind).cloned())
            {
                return value;
            }
            before = line;
        }
        panic!("no `{kind}` came; the last was {before}")
    }
}
