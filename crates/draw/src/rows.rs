//! The rows of a Mastermind board.

use enigmi_formats::mastermind::{Tint, tints};
use enigmi_mastermind::{Mark, Replies, Reply, Rules, Turn};
use svg::node::element::Circle;

use crate::picture::{Anchor, DIGIT_WIDTH, INK, LEFT, Picture, TOP};

const CELL: f64 = 36.0;
const PEG_RADIUS: f64 = 15.0;
const PIN_RADIUS: f64 = 5.0;
const PIN_STEP: f64 = 13.0;
const NUMBER_WIDTH: f64 = 24.0;
/// From the middle of a letter down to the line that it stands on.
const BASELINE: f64 = 4.5;
const TITLE_LETTER_WIDTH: f64 = 9.5;
const PLAIN: &str = "#e8ebf0";

/// Each guess in its colours, with its reply as pins or as marks, and in writing.
pub fn rows(title: &str, rules: &Rules, turns: &[Turn]) -> String {
    let pegs = rules.pegs() as f64;
    let pegs_left = LEFT + NUMBER_WIDTH;
    let pins_left = pegs_left + CELL * pegs + PIN_STEP;
    let text_left = match rules.replies() {
        Replies::Slots => pins_left,
        Replies::BlackWhite | Replies::Black => pins_left + PIN_STEP * pegs,
    };
    let width = text_left + DIGIT_WIDTH * 1.5 * pegs.max(3.0) + LEFT;
    let mut picture = Picture::new(title, width, TOP + CELL * turns.len() as f64 + LEFT);
    picture.widen_to(TITLE_LETTER_WIDTH * title.chars().count() as f64 + 2.0 * LEFT);

    let tints = tints(rules);
    for (index, turn) in turns.iter().enumerate() {
        let y = TOP + CELL * (index as f64 + 0.5);
        picture.text(
            (LEFT, y + BASELINE),
            Anchor::Start,
            &(index + 1).to_string(),
        );
        let mut marks = turn.reply.marks();
        for (slot, color) in rules.colors_of(turn.guess).enumerate() {
            let x = pegs_left + CELL * (slot as f64 + 0.5);
            let (fill, ink) = match rules.replies() {
                Replies::Slots => look_of_mark(marks.next()),
                Replies::BlackWhite | Replies::Black => look_of_tint(tints.get(color)),
            };
            picture.add(disc((x, y), PEG_RADIUS, &fill));
            let symbol = rules.symbols()[color].to_string();
            picture.colored_text((x, y + BASELINE), Anchor::Middle, &symbol, ink);
        }
        draw_pins(&mut picture, turn.reply, (pins_left, y));
        picture.text(
            (text_left, y + BASELINE),
            Anchor::Start,
            &turn.reply.to_string(),
        );
    }
    picture.finish()
}

/// A peg's colour, and that of the symbol on it.
fn look_of_tint(tint: Option<&Tint>) -> (String, &'static str) {
    match tint {
        Some(tint) if tint.is_dark() => (tint.hex(), "white"),
        Some(tint) => (tint.hex(), INK),
        None => (PLAIN.to_owned(), INK),
    }
}

fn look_of_mark(mark: Option<Mark>) -> (String, &'static str) {
    let (fill, ink) = match mark {
        Some(Mark::InPlace) => ("#1b7a4b", "white"),
        Some(Mark::Elsewhere) => ("#f0c93d", INK),
        _ => (PLAIN, INK),
    };
    (fill.to_owned(), ink)
}

fn draw_pins(picture: &mut Picture, reply: Reply, (left, y): (f64, f64)) {
    if reply.kind() == Replies::Slots {
        return;
    }
    for pin in 0..reply.black() + reply.white() {
        let fill = if pin < reply.black() { INK } else { "white" };
        picture.add(disc((left + PIN_STEP * pin as f64, y), PIN_RADIUS, fill));
    }
}

fn disc((x, y): (f64, f64), radius: f64, fill: &str) -> Circle {
    Circle::new()
        .set("cx", x)
        .set("cy", y)
        .set("r", radius)
        .set("fill", fill)
        .set("stroke", INK)
}
