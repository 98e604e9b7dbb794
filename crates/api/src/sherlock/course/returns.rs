//! What goes on from a marking: the worksheet and the feedback to the platform, and the sources to a search for copies.

use std::collections::BTreeMap;
use std::io::{Cursor, Write};
use std::path::Path;

use enigmi_formats::Bundle;
use enigmi_formats::worksheet::{Person, Worksheet};
use enigmi_judge::HandIn;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::marks::Student;
use crate::files;
use crate::judging::folder_names;
use crate::prelude::*;

/// It is read before the marking, so that a wrong sheet wastes no time. Each student
/// comes with the report's name for them.
pub(super) fn read_worksheet(
    path: &Path,
    grade_column: Option<&str>,
    students: Vec<(&str, &HandIn)>,
    context: &Context,
) -> Result<Worksheet> {
    let people = Vec::from_iter(students.iter().map(|(_, hand_in)| Person {
        name: &hand_in.names[0],
        id: hand_in.id.as_deref(),
    }));
    let file = path.display().to_string();
    let bytes = files::load(path, limit::WORKSHEET)?;
    let worksheet = Worksheet::read(&file, &bytes, grade_column, &people)?;
    for (place, (name, _)) in students.iter().enumerate() {
        if !worksheet.has_row_for(place) {
            context.note(format!(
                "no row of {file} is clearly that of {name}, so you must enter their mark yourself"
            ));
        }
    }
    Ok(worksheet)
}

/// Each set of students with the same code.
pub(super) fn identical(students: &[Student]) -> Vec<Vec<String>> {
    let mut by_code = BTreeMap::<Vec<String>, Vec<String>>::new();
    for student in students {
        let code = student.hand_in.as_ref().map(|it| it.source.code());
        if let Some(code) = code.filter(|texts| texts.iter().any(|text| !text.is_empty())) {
            by_code.entry(code).or_default().push(student.name.clone());
        }
    }
    let mut sets = Vec::from_iter(by_code.into_values().filter(|names| names.len() > 1));
    sets.sort();
    sets
}

/// `sources/NAME/` for each student, with the zips opened.
pub(super) fn add_sources(bundle: &mut Bundle, students: &[Student]) {
    let folders = folder_names(students.iter().map(|student| student.name.as_str()));
    for (student, folder) in students.iter().zip(folders) {
        for (path, bytes) in student.hand_in.iter().flat_map(|it| it.source.files()) {
            let names = Vec::from_iter(path.iter().map(|name| name.to_string_lossy()));
            bundle.add(format!("sources/{folder}/{}", names.join("/")), bytes);
        }
    }
}

/// Each student's page under the name that Moodle's import looks for. There is none unless the class came from Moodle.
pub(super) fn feedback_zip(students: &[Student], pages: &[String]) -> Option<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut is_empty = true;
    for (student, page) in students.iter().zip(pages) {
        if let Some(start) = student.hand_in.as_ref().and_then(|it| it.reply_to.as_ref()) {
            // Writing to memory fails only for a name that is there already, and each student's has their number.
            zip.start_file(
                format!("{start}feedback.html"),
                SimpleFileOptions::default(),
            )
            .ok()?;
            zip.write_all(page.as_bytes()).ok()?;
            is_empty = false;
        }
    }
    zip.finish()
        .ok()
        .filter(|_| !is_empty)
        .map(Cursor::into_inner)
}
