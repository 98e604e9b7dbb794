//! A place where long work keeps its progress. The caller says what that is: usually a folder.

use std::any::Any;
use std::fmt::Debug;
use std::io;

use enigmi_job::Job;

/// While it lives, no other run gets a lock on the same file.
pub type Lock = Box<dyn Any + Send + Sync>;

/// Named files, which several runs may use at once. What a call has written must survive a power cut.
pub trait Store: Debug + Send + Sync {
    /// What messages call it.
    fn name(&self) -> String;

    /// What messages call one of its files.
    fn name_of(&self, file: &str) -> String;

    /// Its files, in any order.
    fn list(&self) -> io::Result<Vec<String>>;

    /// `None` if there is no such file.
    fn read(&self, file: &str) -> io::Result<Option<Vec<u8>>>;

    /// In one step, so that a reader gets either the old contents or the new.
    fn replace(&self, file: &str, contents: &str) -> io::Result<()>;

    /// Keeps the first `length` bytes of a file that this run has locked, and adds to them.
    fn extend(&self, file: &str, length: u64, contents: &str) -> io::Result<()>;

    /// Makes the file if need be, and waits until its lock is free. `None` if the job stops first.
    fn lock(&self, file: &str, job: &Job) -> io::Result<Option<Lock>>;
}
