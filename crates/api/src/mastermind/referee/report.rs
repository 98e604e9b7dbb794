//! What an organiser publishes: the results as a page and as CSV.

use enigmi_formats::Bundle;
use enigmi_formats::spreadsheet::{csv, text_cell};
use enigmi_formats::words::visible;
use maud::{Markup, html};

use super::standings::{Entry, Standings};
use crate::judging::page::{page, table, verdict_cell};

impl Standings {
    /// The files of a [report](Self::report).
    pub const REPORT_FILES: [&'static str; 2] = ["results.csv", "index.html"];

    /// `results.csv` and `index.html`. Neither has anything that an entry or its compiler printed, so neither can give
    /// away a secret or a source.
    pub fn report(&self) -> Bundle {
        let [results, index] = Self::REPORT_FILES;
        let mut bundle = Bundle::default();
        bundle.add(results, self.to_csv());
        bundle.add(index, self.to_page());
        bundle
    }

    fn to_csv(&self) -> String {
        let headings = [
            "rank",
            "name",
            "verdict",
            "total",
            "margin",
            "worst",
            "over_par",
            "over_par_margin",
            "processor_seconds",
            "wall_seconds",
            "peak_memory",
        ];
        let rounds = (1..=self.rounds).map(|round| format!("round_{round}"));
        let heading = headings.map(str::to_owned).into_iter().chain(rounds);
        let tenths = |figure: f64| format!("{figure:.1}");
        let row = |entry: &Entry| {
            let mut cells = vec![
                or_blank(entry.rank),
                text_cell(&entry.name),
                entry.verdict.name.to_owned(),
                or_blank(entry.total),
                or_blank(entry.margin.map(tenths)),
                or_blank(entry.worst),
                or_blank(entry.over_par.map(|lead| lead.guesses)),
                or_blank(entry.over_par.map(|lead| tenths(lead.margin))),
                format!("{:.3}", entry.spent.processor_seconds),
                format!("{:.3}", entry.spent.seconds),
                entry.spent.peak_memory.to_string(),
            ];
            cells.extend((0..self.rounds).map(|round| or_blank(entry.round_totals.get(round))));
            cells
        };
        csv([heading.collect()]
            .into_iter()
            .chain(self.ranked().into_iter().map(row)))
    }

    fn to_page(&self) -> String {
        let ranked = self.ranked();
        let par = self.par.map(|par| {
            html! {
                td {} td { em { (par.name()) } } td {}
                td.number { (par.total_text()) } td {} td.number { (par.worst) }
                td colspan="3" {}
            }
        });
        let headings = [
            "Rank",
            "Entry",
            "Verdict",
            "Total",
            "Over par",
            "Worst",
            "Processor",
            "Wall",
            "Memory",
        ];
        let body = html! {
            (table(&headings, ranked.iter().copied().map(entry_row).chain(par)))
            ul { @for remark in self.remarks() { li { (remark) } } }
            p { a href=(Self::REPORT_FILES[0]) { "The results as CSV" } "." }
            @if self.rounds > 1 { (self.round_table(&ranked)) }
            @for entry in ranked.iter().filter(|entry| !entry.verdict.is_ok()) {
                h2 { (visible(&entry.name)) " did not finish" }
                p { (entry.verdict.name) ": " (entry.verdict.summary) }
            }
        };
        page("Mastermind: results", body)
    }

    fn round_table(&self, ranked: &[&Entry]) -> Markup {
        let names = Vec::from_iter(ranked.iter().map(|entry| visible(&entry.name)));
        let headings = Vec::from_iter(
            ["Round"]
                .into_iter()
                .chain(names.iter().map(String::as_str)),
        );
        let row = |round: usize| {
            html! {
                td.number { (round + 1) }
                @for entry in ranked { td.number { (or_blank(entry.round_totals.get(round))) } }
            }
        };
        html! {
            h2 { "Round by round" }
            (table(&headings, (0..self.rounds).map(row)))
        }
    }
}

fn entry_row(entry: &Entry) -> Markup {
    html! {
        td.number { (or_blank(entry.rank)) }
        td { (visible(&entry.name)) }
        (verdict_cell(&entry.verdict))
        td.number { (entry.total_text()) }
        td.number { (entry.over_par_text()) }
        td.number { (or_blank(entry.worst)) }
        td.number { (format!("{:.2} s", entry.spent.processor_seconds)) }
        td.number { (format!("{:.2} s", entry.spent.seconds)) }
        td.number { (format!("{:.0} MiB", entry.spent.mebibytes())) }
    }
}

fn or_blank(figure: Option<impl ToString>) -> String {
    figure.map(|figure| figure.to_string()).unwrap_or_default()
}
