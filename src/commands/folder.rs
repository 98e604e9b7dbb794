//! What the commands that write a folder share.

use std::path::Path;

use enigmi_api::Folder;

use crate::prelude::*;

pub fn print_written(console: &mut Console, folder: &Folder, path: &Path) -> Result {
    let files = counted(folder.files.len(), "file");
    console.print_either(format!("Wrote {files} to {}", path.display()), folder)
}

pub fn announce_report(folder: &Path) {
    let page = folder.join("index.html");
    note(format_args!("the report is {}", page.display()));
}
