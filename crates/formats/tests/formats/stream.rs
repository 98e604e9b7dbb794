//! An instance that arrives in blocks is read as the whole file is, errors and their places included.

use enigmi_formats::sherlock::{Instance, InstanceStream, read_lettered_instance};
use enigmi_formats::{ReadError, Source};
use enigmi_job::Vectors;
use enigmi_sherlock::{Instants, Letters};

/// Longer than every first line and title below, in any encoding.
const SHORTEST_BLOCK: usize = 40;

fn streamed(
    bytes: &[u8],
    block: usize,
    vectors: Vectors,
) -> (Result<(Instance, Letters), ReadError>, Vec<String>) {
    let mut stream = InstanceStream::new("file", vectors);
    let mut decode = enigmi_formats::block_decoder();
    let mut instants = Instants::new();
    let mut blocks = bytes
        .chunks(block)
        .map(|block| (block, false))
        .chain([(&[][..], true)]);
    let read = blocks.try_for_each(|(block, is_last)| {
        decode(block, is_last, stream.unread());
        stream.read(is_last, &mut instants)
    });
    let finished = read.and_then(|()| stream.finish());
    let instance =
        finished.map(|(header, letters)| (Instance::new(header.unwrap(), instants), letters));
    (instance, stream.take_notes())
}

fn spellings(text: &str) -> Vec<Vec<u8>> {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    vec![
        text.into(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        text.replace('J', "0").replace('H', "1").into(),
        text.replace("JH", "j\u{a0}h,").into(),
        text.trim_end().into(),
        format!("\u{feff}{text}").into(),
        utf16(&format!("\u{feff}{}", text.replace('\n', "\r\n"))),
    ]
}

#[test]
fn blocks_of_any_size_give_the_same_instance_or_the_same_place() {
    let row = "JHHJJJHJHH".repeat(13);
    let comment = format!("# {}", "née ".repeat(40));
    let blank = " ".repeat(150);
    let texts = [
        (true, format!("3 130 7\n{row}\n{row}\n{row}\n")),
        (
            true,
            format!(
                "A title\n{comment}\n2 130 7\n\n{row}\n{comment}\n{blank}{row}{blank}\n{blank}\n"
            ),
        ),
        (true, format!("60 3 1\n{}", "JHH\n".repeat(60))),
        (
            false,
            format!("61 3 1\n{}{blank}\n{blank}\n", "JHH\n".repeat(60)),
        ),
        (false, format!("59 3 1\n{}", "JHH\n".repeat(60))),
        (false, format!("60 3 1\n{}JX\n", "JHH\n".repeat(50))),
        (
            false,
            format!("2 130 7\n{row}\n{}X{}\n", &row[..100], &row[101..]),
        ),
        (false, format!("2 131 7\n{row}\n{row}\n")),
        (false, format!("2 50 7\n{row}\n{row}\n")),
        (false, format!("{comment}\n")),
    ];
    for (is_valid, text) in texts {
        for bytes in spellings(&text) {
            let source = Source::new("file", bytes.clone());
            let whole = read_lettered_instance(&source);
            let notes = source.take_notes();
            assert_eq!(whole.is_ok(), is_valid, "{text}");
            for block in SHORTEST_BLOCK..200 {
                let (read, streamed_notes) = streamed(&bytes, block, Vectors::default());
                let place = |error: &ReadError| (error.place.line, error.place.column);
                assert_eq!(
                    read.as_ref().map_err(place),
                    whole.as_ref().map_err(place),
                    "{block}: {text}"
                );
                assert_eq!(streamed_notes, notes);
            }
        }
    }
}

/// A space at the end of each row keeps the reader off its fast paths.
#[test]
fn plain_rows_of_any_length_are_read_as_padded_ones_are() {
    Vectors::available()
        .into_iter()
        .for_each(compare_plain_and_padded);
}

fn compare_plain_and_padded(vectors: Vectors) {
    const COUNT: usize = 70;
    for (length, line_end) in (1..=70).flat_map(|length| [(length, "\n"), (length, "\r\n")]) {
        let letter = |place: usize| ['J', 'H', 'h', 'j', 'H'][place * place / 7 % 5];
        let row =
            |number: usize| String::from_iter((0..length).map(|at| letter(number * length + at)));
        let file = |count: usize, padding: &str| {
            let rows = (0..COUNT).map(|number| format!("{}{padding}{line_end}", row(number)));
            format!("{count} {length} 5{line_end}{}", String::from_iter(rows))
        };
        let read = |text: &str| streamed(text.as_bytes(), 1000, vectors).0;
        assert_eq!(
            read(&file(COUNT, "")).unwrap(),
            read(&file(COUNT, " ")).unwrap()
        );

        let place = |text: &str| {
            read(text)
                .unwrap_err()
                .to_string()
                .lines()
                .next()
                .map(String::from)
        };
        assert_eq!(place(&file(COUNT - 25, "")), place(&file(COUNT - 25, " ")));
        let damaged = |padding| {
            let mut text = file(COUNT, padding);
            let (end, _) = text.match_indices('\n').nth(40).unwrap();
            text.replace_range(end + 1..end + 2, "X");
            text
        };
        assert_eq!(place(&damaged("")), place(&damaged(" ")));
    }
}
