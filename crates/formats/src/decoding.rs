//! Bytes as text: UTF-8, or what a byte-order mark says. Bytes that are not text become U+FFFD.

use std::borrow::Cow;

use encoding_rs::{CoderResult, UTF_8};

/// Room for a character that the last block began.
const SPARE_BYTES: usize = 16;

/// The text of a whole file.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    UTF_8.decode(bytes).0
}

/// A function that gives the text of each block of one file in turn. It is told whether the block is the last.
pub fn block_decoder() -> impl FnMut(&[u8], bool) -> String + Send {
    let mut decoder = UTF_8.new_decoder();
    move |mut block, is_last| {
        let mut text = String::new();
        // Text is seldom longer than its bytes, so one round is the rule.
        loop {
            text.reserve(block.len() + SPARE_BYTES);
            match decoder.decode_to_string(block, &mut text, is_last) {
                (CoderResult::InputEmpty, ..) => return text,
                (CoderResult::OutputFull, read, _) => block = &block[read..],
            }
        }
    }
}
