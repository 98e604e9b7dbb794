//! The server's guards, over plain sockets. The page itself is tested in a browser.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use serde_json::Value;

use crate::{Folder, PROGRAM};

pub struct Server {
    child: Child,
    host: String,
}

impl Server {
    pub fn start(folder: &Folder) -> Self {
        let mut child = Command::new(PROGRAM)
            .current_dir(folder.path(""))
            .args(["serve", "--port", "0", "--json"])
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let line = BufReader::new(child.stdout.take().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        let announced: Value = serde_json::from_str(&line).unwrap();
        let url = announced["url"].as_str().unwrap();
        Self {
            child,
            host: format!(
                "127.0.0.1:{}",
                url.strip_prefix("http://127.0.0.1:")
                    .unwrap()
                    .trim_end_matches('/')
            ),
        }
    }

    fn send(&self, head: &str, body: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let request = format!(
            "{head}\r\nConnection: close\r\nContent-Type: application/json\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        );
        stream.write_all(request.as_bytes()).unwrap();
        stream
    }

    fn ask(&self, head: &str, body: &str) -> String {
        let mut response = String::new();
        self.send(head, body).read_to_string(&mut response).unwrap();
        response
    }

    /// The status and the document that a route answers with.
    pub fn call(&self, route: &str, request: &Value) -> (u16, Value) {
        let response = self.ask(&self.post(route), &request.to_string());
        let (head, body) = response.split_once("\r\n\r\n").unwrap();
        let status = head.split(' ').nth(1).unwrap();
        (status.parse().unwrap(), serde_json::from_str(body).unwrap())
    }

    fn post(&self, route: &str) -> String {
        format!("POST /api/{route} HTTP/1.1\r\nHost: {}", self.host)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

#[test]
fn it_serves_its_own_page_and_refuses_everything_else() {
    let server = Server::start(&Folder::new());
    let (count, size) = (server.post("flip/count"), r#"{"size": "100"}"#);
    for (head, body, status, part) in [
        (
            format!("GET / HTTP/1.1\r\nHost: {}", server.host),
            "",
            200,
            "content-security-policy: default-src 'none'",
        ),
        (
            format!("GET /../Cargo.toml HTTP/1.1\r\nHost: {}", server.host),
            "",
            404,
            "no such page",
        ),
        (
            format!("GET /api/flip/count HTTP/1.1\r\nHost: {}", server.host),
            "",
            405,
            "takes only POST",
        ),
        (
            "GET / HTTP/1.1\r\nHost: localhost.example".to_owned(),
            "",
            403,
            "only to 127.0.0.1",
        ),
        (
            format!("{count}\r\nOrigin: http://{}", server.host),
            size,
            200,
            "\"31395\"",
        ),
        (
            format!("{count}\r\nOrigin: http://localhost:1"),
            size,
            403,
            "only its own page",
        ),
        (
            count.clone(),
            r#"{"size": "1e8"}"#,
            422,
            "too large for the page",
        ),
        (count.clone(), "{", 400, "\"error\""),
        (count, &" ".repeat((2 << 20) + 1), 413, "the limit is 2 MiB"),
        (
            server.post("sherlock/generate"),
            r#"{"evenings": 1000, "instants": 99999999999}"#,
            422,
            "too large",
        ),
    ] {
        let response = server.ask(&head, body);
        assert!(
            response.starts_with(&format!("HTTP/1.1 {status}")) && response.contains(part),
            "{head}: {response}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn work_stops_when_its_client_goes() {
    let server = Server::start(&Folder::new());
    let ticks = || {
        std::thread::sleep(std::time::Duration::from_millis(300));
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", server.child.id())).unwrap();
        stat.split(' ').nth(13).unwrap().parse::<u64>().unwrap()
    };
    // Left alone, this would run to the server's time limit.
    let client = server.send(
        &server.post("flip/count"),
        r#"{"size": "1e5", "across": "lengths:2-", "down": "grunt"}"#,
    );
    while ticks() < 20 {}
    let at_drop = ticks();
    drop(client);
    while ticks() != ticks() {}
    assert!(
        ticks() < at_drop + 300,
        "it used three more seconds of processor time"
    );
}
