//! One statement, as LaTeX and as a PDF.

use super::problem::{Problem, Streams, TITLE};
use crate::pdf::{self, Block};
use crate::template::fill;

const BODY: &str = include_str!("statement.tex");

fn body(problem: &Problem, streams: Streams) -> String {
    let (read, write) = match streams {
        Streams::Standard => ("", ""),
        Streams::Files => (
            "The input is in the file input.txt. ",
            "The output goes to the file output.txt. ",
        ),
    };
    problem.fill(&fill(BODY, &[("READ", &read), ("WRITE", &write)]))
}

/// The judge adds the samples and the limits of time and memory.
pub(super) fn latex(problem: &Problem) -> String {
    let body = body(problem, Streams::Standard);
    format!("\\problemname{{{TITLE}}}\n\n{body}")
}

/// With `is_scored` each case earns points, and otherwise a solution passes or fails.
pub(super) fn pdf(problem: &Problem, streams: Streams, is_scored: bool) -> Vec<u8> {
    let limits = Block::limits(problem.time, Some(problem.mebibytes()));
    let mut blocks = vec![Block::Title(TITLE.to_owned()), limits];
    blocks.extend(Block::all_of_latex(&body(problem, streams)));
    if is_scored {
        blocks.push(Block::Heading("Scoring".to_owned()));
        blocks.push(Block::Paragraph(format!(
            "There are {} cases, and each right answer earns an equal share of 100 points.",
            problem.cases.len()
        )));
    }
    for (number, (input, answer)) in (1..).zip(&problem.samples) {
        blocks.push(Block::Heading(format!("Example {number}")));
        blocks.push(Block::Code(input.clone()));
        blocks.push(Block::Paragraph(format!("The answer is {answer}.")));
    }
    pdf::write(&blocks)
}
