//! The files that a program may use, as Landlock wants them: each grant covers all that lies below its path.
//!
//! Landlock has no exceptions. To grant `/usr` without `/usr/share/course`, we grant each neighbour on the way there:
//! `/usr/bin`, `/usr/lib`, ..., `/usr/share/doc`, `/usr/share/man`, ...

use std::env;
use std::fs;
use std::path::{Path, PathBuf};

use crate::walls::Access;

const SYSTEM: &str = "/usr /bin /sbin /lib /lib32 /lib64 /nix/store /gnu/store /dev/zero /dev/random /dev/urandom \
    /proc/cpuinfo /proc/meminfo /sys/devices/system/cpu /etc/ssl/openssl.cnf /etc/ssl/certs /etc/pki/tls/openssl.cnf";
/// The rest of `/etc` is left out, since passwords for mirrors and proxies are kept there too.
const SETTINGS_BEGIN_WITH: &str = "ld.so ld-musl passwd group nsswitch.conf locale localtime timezone os-release \
    alternatives java python pypy clang crypto-policies";

/// Whether a real path is one of the system's programs or libraries, which one entrant's command cannot make its own.
pub(super) fn is_of_system(path: &Path) -> bool {
    let shared = [
        "/usr/bin",
        "/usr/lib",
        "/usr/share/java",
        "/bin",
        "/lib",
        "/dev",
    ];
    shared.iter().any(|folder| path.starts_with(folder))
}

pub(super) struct Grants {
    /// Real paths.
    hidden: Vec<PathBuf>,
    /// No grant from above reaches into these, though a grant may name them.
    private: Vec<PathBuf>,
    granted: Vec<(PathBuf, Access)>,
}

impl Grants {
    pub fn of_system(hidden: &[PathBuf]) -> Self {
        let private = env::home_dir().into_iter().chain([env::temp_dir()]);
        let mut grants = Self {
            hidden: hidden.to_vec(),
            private: private
                .filter_map(|path| path.canonicalize().ok())
                .collect(),
            granted: vec![("/dev/null".into(), Access::Stream)],
        };
        SYSTEM
            .split_whitespace()
            .for_each(|path| grants.read(Path::new(path)));
        for entry in fs::read_dir("/etc").into_iter().flatten().flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            if SETTINGS_BEGIN_WITH
                .split(' ')
                .any(|start| name.starts_with(start))
            {
                grants.read(&entry.path());
            }
        }
        grants
    }

    /// All but what is hidden. A path within a hidden folder is granted all the same, since it was asked for by name.
    pub fn read(&mut self, path: &Path) {
        if let Ok(path) = path.canonicalize() {
            self.read_around_hidden(path);
        }
    }

    /// The same for a real path, whose folders can be listed even if a part of them is hidden.
    pub fn read_and_list(&mut self, path: &Path) {
        if path.is_dir() && !self.hidden.iter().any(|hidden| hidden == path) {
            self.granted.push((path.to_owned(), Access::List));
        }
        self.read_around_hidden(path.to_owned());
    }

    fn read_around_hidden(&mut self, path: PathBuf) {
        if self.hidden.contains(&path) {
            return;
        }
        let lies_below = |kept: &PathBuf| kept.starts_with(&path) && *kept != path;
        if !self.hidden.iter().chain(&self.private).any(lies_below) {
            return self.granted.push((path, Access::Read));
        }
        for entry in fs::read_dir(&path).into_iter().flatten().flatten() {
            // A grant for a link would be one for its target, which may lie anywhere.
            let is_link = entry.file_type().is_ok_and(|kind| kind.is_symlink());
            if !is_link && !self.private.contains(&entry.path()) {
                self.read_around_hidden(entry.path());
            }
        }
    }

    pub fn finish(self) -> Vec<(PathBuf, Access)> {
        self.granted
    }
}
