//! A shell that sleeps on a pipe from the judge. If the judge dies, even by SIGKILL, the pipe closes and it tidies up.

use std::io::Write;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};

/// Each line gives the process group in use, and the last one counts. A dying process may still write to the folder,
/// so that is removed twice.
const SCRIPT: &str = r#"
while read -r line; do group=$line; done
[ -n "$group" ] && kill -s KILL -- "-$group"
rm -rf -- "$1"
sleep 1
rm -rf -- "$1"
"#;

/// Dropping it dismisses it. A system without a shell has none.
#[derive(Debug)]
pub(crate) struct Janitor(Option<Child>);

impl Janitor {
    pub fn new(folder: &Path) -> Self {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", SCRIPT, "enigmi-janitor"]).arg(folder);
        shell.env("PATH", "/usr/bin:/bin:/run/current-system/sw/bin");
        shell.stdin(Stdio::piped());
        shell.stdout(Stdio::null()).stderr(Stdio::null());
        // A signal to the judge's group must not reach it.
        Self(shell.process_group(0).spawn().ok())
    }

    /// Names the program that runs in the folder, or none once that has gone and its number may be reused.
    pub fn look_after(&self, group: Option<u32>) {
        let line = group.map(|group| group.to_string()).unwrap_or_default() + "\n";
        if let Some(mut pipe) = self.0.as_ref().and_then(|shell| shell.stdin.as_ref()) {
            _ = pipe.write_all(line.as_bytes());
        }
    }
}

impl Drop for Janitor {
    fn drop(&mut self) {
        if let Some(shell) = &mut self.0 {
            _ = shell.kill();
            _ = shell.wait();
        }
    }
}
