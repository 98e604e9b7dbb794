//! The flipping game.

use std::path::PathBuf;
use std::process::Command;

use enigmi_flip::{Rule, plain};

use crate::measure::{self, Table};

pub fn run(peers: &[PathBuf]) {
    let plain = |size| measure::closure(|| plain::winning_moves((&Rule::Squares, size), (&Rule::Triangles, size)));
    let table = Table::new("W(10^6)", "flip count 1e6", None);
    assert_eq!(table.0[0].output, "3996390106631");
    table.rival("plain", &plain(1_000_000));
    for peer in peers {
        for threads in ["1", "2"] {
            let name = format!("{}, up to {threads}", peer.file_name().unwrap_or_default().display());
            let limits = [("RAYON_NUM_THREADS", threads), ("OMP_NUM_THREADS", threads)];
            table.rival(&name, &measure::program(Command::new(peer).envs(limits), None));
        }
    }
    Table::new("W(3 x 10^6)", "flip count 3e6", None).rival("plain", &plain(3_000_000));
}
