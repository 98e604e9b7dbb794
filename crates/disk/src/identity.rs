//! Whether two names lead to one file. Paths cannot tell: a stream has none, and a file can have several.

pub use platform::Identity;

#[cfg(unix)]
mod platform {
    use std::fs::{File, Metadata};
    use std::os::fd::AsFd;
    use std::os::unix::fs::{FileTypeExt, MetadataExt};
    use std::path::Path;

    /// Devices have none, since sharing a terminal or `/dev/null` harms nobody.
    #[derive(Debug, Clone, PartialEq, Eq)]
    pub struct Identity {
        device: u64,
        inode: u64,
        is_file: bool,
    }

    impl Identity {
        /// `None` if nothing is there.
        pub fn of_path(path: &Path) -> Option<Self> {
            Self::of(&path.metadata().ok()?)
        }

        /// That of the file or pipe behind it.
        pub fn of_stream(stream: impl AsFd) -> Option<Self> {
            let file = File::from(stream.as_fd().try_clone_to_owned().ok()?);
            Self::of(&file.metadata().ok()?)
        }

        fn of(metadata: &Metadata) -> Option<Self> {
            let identity = Self {
                device: metadata.dev(),
                inode: metadata.ino(),
                is_file: metadata.is_file(),
            };
            (!metadata.file_type().is_char_device()).then_some(identity)
        }

        /// Whether it keeps what is written, as a pipe does not.
        pub fn is_file(&self) -> bool {
            self.is_file
        }
    }
}

#[cfg(not(unix))]
mod platform {
    use std::path::{Path, PathBuf};

    /// Here only a path can be compared.
    #[derive(Debug, Clone, PartialEq, Eq)]
    pub struct Identity(PathBuf);

    impl Identity {
        /// `None` if nothing is there.
        pub fn of_path(path: &Path) -> Option<Self> {
            path.canonicalize().ok().map(Self)
        }

        /// A stream has no path.
        pub fn of_stream<S>(_: S) -> Option<Self> {
            None
        }

        /// Whether it keeps what is written.
        pub fn is_file(&self) -> bool {
            self.0.is_file()
        }
    }
}
