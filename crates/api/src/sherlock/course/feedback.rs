//! The page that one student gets. It tells nothing of the others, and nothing that the program printed on a hidden
//! case, since that could be the case itself.

use std::collections::BTreeSet;

use enigmi_draw::timeline::{Timeline, headline};
use enigmi_formats::Table;
use enigmi_formats::words::{counted, visible};
use enigmi_sherlock::Stint;
use maud::{Markup, PreEscaped, html};

use super::marks::{Mark, Student};
use super::mistake::Mistake;
use crate::judging::Verdict;
use crate::judging::page::{page, plain_table, printed};

pub(super) fn feedback(student: &Student, pass_mark: usize) -> String {
    let mark = &student.mark;

    if let Some(cause) = &mark.needs_teacher {
        let body = html! {
            p { strong { "Not marked yet. " } "Your submission could not be judged automatically: " (cause) "." }
            p { "It needs the teacher, who will look at it." }
        };
        return page(&student.name, body);
    }
    let body = html! {
        p {
            strong { (mark.score) "/100, " (mark.outcome()) ". " }
            (mark.right()) " of " (counted(mark.cases.len(), "case")) " right; the pass mark is " (pass_mark) ". "
            "The limit for each case was " (mark.time_limit) " s of processor time."
            @if let Some(standard) = mark.standard { " It was compiled as " (standard) "." }
        }
        @if let Some(verdict) = mark.compile_error() {
            h2 { "It did not build" }
            p { (verdict.name) ": " (verdict.detail_without_advice()) }
            @if !mark.compiler_message.is_empty() { (printed(&mark.compiler_message)) }
        } @else {
            (what_went_wrong(mark))
            h2 { "Every case" }
            (plain_table(&cases(mark)))
            @if !mark.compiler_message.is_empty() {
                h2 { "The compiler said" }
                (printed(&mark.compiler_message))
            }
        }
    };
    page(&student.name, body)
}

fn what_went_wrong(mark: &Mark) -> Markup {
    let never_answers = mark
        .cases
        .iter()
        .all(|case| case.verdict.name == Verdict::NO_OUTPUT);
    if let Some(case) = mark.cases.first().filter(|_| never_answers) {
        // The kinds of case and a counterexample would blame its method.
        return html! {
            h2 { "It never gave an answer" }
            p { (case.verdict.name) ": " (case.verdict.summary) "." }
            @if let Some(mistake) = mark.counterexample.as_ref().filter(|mistake| !mistake.stderr.is_empty()) {
                (printed(&mistake.stderr))
            }
        };
    }
    let kinds = BTreeSet::from_iter(mark.lost().map(|case| case.kind));
    let count = |kind| mark.cases.iter().filter(|case| case.kind == kind).count();
    let lost = |kind| mark.lost().filter(|case| case.kind == kind).count();
    html! {
        @if !kinds.is_empty() {
            h2 { "The kinds of case that were lost" }
            ul { @for kind in kinds {
                li { strong { (kind) } ", " (lost(kind)) " of " (count(kind)) ": " (kind.explanation()) "." }
            } }
        }
        @if let Some(mistake) = &mark.counterexample {
            (counterexample(mistake))
        } @else if mark.lost().next().is_some() {
            p { "No small case was found that goes wrong in the same way. Look at the larger ones below." }
        }
        @if mark.read_kindly() > 0 {
            p {
                "A judge that compares bytes would refuse " (counted(mark.read_kindly(), "answer"))
                " that counted here. Write the number and a newline, with no sign, leading zero or space."
            }
        }
    }
}

fn counterexample(mistake: &Mistake) -> Markup {
    let best = &mistake.answer;
    let spell = |stint: Stint| {
        let disguise = best.letters.of(stint.disguise);
        format!("{disguise} {}-{}", stint.start, stint.end)
    };
    html! {
        h2 { "A small counterexample" }
        (printed(&mistake.input))
        p { (mistake.verdict.name) ": " (mistake.verdict.detail_without_advice()) "." }
        @if !mistake.stderr.is_empty() { (printed(&mistake.stderr)) }
        p { "A best plan has " (headline(&best.evenings, &best.plan.0)) "." }
        ul { @for timeline in Timeline::all(&best.evenings, &best.plan.0) {
            li {
                "Evening " (timeline.number()) ": "
                @if timeline.stints().len() == 0 { "no disguise" }
                (Vec::from_iter(timeline.stints().map(spell)).join(", "))
            }
        } }
        // Our own drawing, with nobody's text in it.
        @if let Ok(svg) = best.to_svg() { (PreEscaped(svg)) }
        @if let Some(diagnosis) = &mistake.diagnosis {
            h2 { "The mistake: " (diagnosis.method) }
            p { "Every answer that your program gave is the one that this method gives. " (diagnosis.why) }
        }
    }
}

fn cases(mark: &Mark) -> Table {
    let mut table = Table::headed("Case|Kind|Verdict|Processor>|Wall>|Memory>|Why");
    for case in &mark.cases {
        let (name, Verdict { summary, .. }) = (visible(&case.name), &case.verdict);
        let [processor, wall, memory] = &case.spent.cells();
        let verdict = &case.verdict.name;
        table.add(&[&name, &case.kind, verdict, processor, wall, memory, summary]);
    }
    table
}
