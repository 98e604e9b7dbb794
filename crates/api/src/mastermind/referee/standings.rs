//! What a contest gives, and the order that it puts the entries in.

use std::time::Duration;

use enigmi_formats::Table;
use enigmi_formats::words::listed;
use enigmi_mastermind::{Lead, Luck};

use crate::judging::{Spent, Verdict};
use crate::mastermind::contest::PlayedGame;
use crate::prelude::*;

/// How the programs did.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct Standings {
    /// What they are headed with.
    pub title: String,
    /// Of the file of secrets, or else of all that were drawn, each on a line as `generate` writes them.
    pub secrets_sha256: String,
    #[serde(skip)]
    pub(super) is_hash_of_first_round: bool,
    /// In the order given.
    pub entries: Vec<Entry>,
    /// In all rounds together.
    pub secrets: usize,
    /// How many rounds.
    pub rounds: usize,
    /// Whether every secret was played once, which leaves no luck.
    pub exhaustive: bool,
    /// Our own strategy on the same secrets, unless the game is too large to make one at once.
    pub par: Option<Par>,
    /// Every two entries that finished, the better first.
    pub leads: Vec<Rivals>,
}

/// How a program did.
#[derive(Debug, Clone, Default, PartialEq, Serialize, JsonSchema)]
pub struct Entry {
    /// No two are the same.
    pub name: String,
    /// Its command.
    pub program: String,
    /// From 1, among those that finished.
    pub rank: Option<usize>,
    /// Whether it finished, or why not.
    #[serde(flatten)]
    pub verdict: Verdict,
    /// The guesses of all games together, if it finished.
    pub total: Option<u64>,
    /// Its average total is within this of the one here, in 19 draws of 20.
    pub margin: Option<f64>,
    /// The guesses of the longest game, if it finished.
    pub worst: Option<usize>,
    /// The lead of par over it.
    pub over_par: Option<Lead>,
    /// Of each round that it finished.
    pub round_totals: Vec<u64>,
    /// In all rounds together.
    #[serde(flatten)]
    pub spent: Spent,
    /// Up to and including the one that it failed in. Of more than 200000 secrets, only that one.
    pub games: Vec<PlayedGame>,
    /// The end of its standard error.
    pub stderr: String,
    /// The start of what its compiler printed.
    pub compiler_message: String,
    /// Every line sent and received, if that was asked for.
    #[serde(skip)]
    pub transcript: String,
    /// The guesses of each game.
    #[serde(skip)]
    pub(super) lengths: Vec<usize>,
}

/// The total to measure entries by.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, JsonSchema)]
pub struct Par {
    /// The guesses of all games together.
    pub total: u64,
    /// As an entry's.
    pub margin: Option<f64>,
    /// The guesses of the longest game.
    pub worst: usize,
    /// Whether it is the built-in strategy, and not one from a brief search.
    pub built_in: bool,
}

/// Two entries on the same secrets.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct Rivals {
    /// The name of the one ranked higher.
    pub ahead: String,
    /// The other's.
    pub behind: String,
    /// By how much.
    #[serde(flatten)]
    pub lead: Lead,
}

impl Entry {
    /// How many games it began.
    pub fn played(&self) -> usize {
        self.lengths.len()
    }

    fn cells(&self) -> Vec<String> {
        let over_par = |lead: Lead| with_margin(format!("{:+}", lead.guesses), Some(lead.margin));
        let mut cells = vec![
            or_dash(self.rank),
            self.verdict.name.to_owned(),
            or_dash(self.total.map(|total| with_margin(total, self.margin))),
            or_dash(self.over_par.map(over_par)),
            or_dash(self.worst),
        ];
        cells.extend(self.spent.cells());
        cells.push(visible(&self.name));
        cells
    }
}

impl Par {
    pub(super) fn of(lengths: &[usize], luck: Luck, built_in: bool) -> Self {
        Self {
            total: lengths.iter().sum::<usize>() as u64,
            margin: luck.margin(lengths),
            worst: lengths.iter().copied().fold(0, usize::max),
            built_in,
        }
    }

    fn cells(&self) -> Vec<String> {
        let name = match self.built_in {
            true => "par: the built-in strategy",
            false => "par: a brief search",
        };
        let (total, worst) = (with_margin(self.total, self.margin), self.worst.to_string());
        let cells = ["", "", &total, "", &worst, "", "", "", name];
        cells.map(str::to_owned).to_vec()
    }
}

fn or_dash(figure: Option<impl ToString>) -> String {
    figure.map_or("-".to_owned(), |figure| figure.to_string())
}

fn with_margin(figure: impl std::fmt::Display, margin: Option<f64>) -> String {
    match margin.filter(|&margin| margin > 0.0) {
        Some(margin) => format!("{figure} ± {margin:.0}"),
        None => figure.to_string(),
    }
}

/// Gives those that finished their totals and ranks: by total, then by the longest game, then by processor time.
pub(super) fn rank(entries: &mut [Entry], par: Option<&[usize]>, luck: Luck) -> Vec<Rivals> {
    let mut finished = Vec::from_iter(entries.iter_mut().filter(|entry| entry.verdict.is_ok()));
    for entry in &mut finished {
        entry.total = Some(entry.round_totals.iter().sum());
        entry.worst = entry.lengths.iter().copied().max();
        entry.margin = luck.margin(&entry.lengths);
        entry.over_par = par.map(|par| luck.lead(par, &entry.lengths));
    }
    let time = |entry: &Entry| Duration::from_secs_f64(entry.spent.processor_seconds);
    finished.sort_by_key(|entry| (entry.total, entry.worst, time(entry)));
    for (rank, entry) in (1..).zip(&mut finished) {
        entry.rank = Some(rank);
    }
    let mut leads = Vec::new();
    for (place, ahead) in finished.iter().enumerate() {
        leads.extend(finished[place + 1..].iter().map(|behind| Rivals {
            ahead: ahead.name.clone(),
            behind: behind.name.clone(),
            lead: luck.lead(&ahead.lengths, &behind.lengths),
        }));
    }
    leads
}

impl Standings {
    /// The best first, and those that did not finish last.
    pub fn ranked(&self) -> Vec<&Entry> {
        let mut ranked = Vec::from_iter(&self.entries);
        ranked.sort_by_key(|entry| entry.rank.unwrap_or(usize::MAX));
        ranked
    }

    /// The ranking, and then par.
    pub fn table(&self) -> Table {
        let mut table =
            Table::headed("Rank>|Verdict|Total>|Over par>|Worst>|Processor>|Wall>|Memory>|Entry");
        table
            .rows
            .extend(self.ranked().into_iter().map(Entry::cells));
        table.rows.extend(self.par.iter().map(Par::cells));
        table
    }

    /// Sentences on what was played, and on each entry's lead over the next.
    pub fn remarks(&self) -> Vec<String> {
        let secrets = counted(self.secrets, "secret");
        let mut remarks = vec![match self.exhaustive {
            true => format!("All {secrets} were played, so no luck is left."),
            false => format!(
                "Each entry had the same {secrets}, in {}. The figure after ± is a 95% margin for luck.",
                counted(self.rounds, "round")
            ),
        }];
        remarks.push("A total is the guesses for all secrets, so lower is better.".to_owned());
        let of_each = self.leads.chunk_by(|one, other| one.ahead == other.ahead);
        remarks.extend(of_each.clone().map(|leads| leads[0].remark()));
        let of_the_first = of_each.take(1).flatten();
        let too_close = of_the_first.filter(|rivals| rivals.lead.within_luck);
        let too_close = Vec::from_iter(too_close.map(|rivals| visible(&rivals.behind)));
        if !too_close.is_empty() {
            remarks.push(format!(
                "These secrets do not settle the first place against {}. More rounds may, and all the secrets would.",
                listed(&too_close)
            ));
        }
        let which = if self.is_hash_of_first_round {
            "the first round's secrets"
        } else {
            "the secrets"
        };
        remarks.push(format!(
            "The SHA-256 of {which} is {}.",
            self.secrets_sha256
        ));
        remarks
    }
}

impl Rivals {
    fn remark(&self) -> String {
        let (ahead, behind) = (visible(&self.ahead), visible(&self.behind));
        let (guesses, margin) = (self.lead.guesses, self.lead.margin);
        if guesses == 0 {
            return format!(
                "{ahead} and {behind} have the same total. A shorter worst game ranks higher, and then less time."
            );
        }
        let lead = format!("{ahead} leads {behind} by {}", counted(guesses, "guess"));
        match self.lead.within_luck {
            true => format!("{lead}, which is within luck (± {margin:.0})."),
            false if margin > 0.0 => format!("{lead}, which is more than luck (± {margin:.0})."),
            false => format!("{lead}."),
        }
    }
}
