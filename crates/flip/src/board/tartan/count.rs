//! The number of winning moves: for each pair, the moves across with its one sum times those down with its other.
//!
//! On an all-white board every move is legal, so each side is counted once for all the pairs. Otherwise a move must end
//! on a white coin. Each side is then counted by last coin, and each pair takes a sweep over the white coins.
//!
//! ```text
//! ruler by ruler, 3 by 2, all white     pair     moves across   moves down
//! columns are worth 1 2 1               1 * 1    2              1
//! rows are worth 1 2                    2 * 3    2              1
//! the value is 2 * 3 = 1                3 * 2    2              1             6 winning moves
//! ```

use super::blocks::Partners;
use super::pairs::{self, DIVISION_STEPS, Pair};
use super::sides::on_both;
use super::values::Tartan;
use crate::line::{Outline, Table, counts};
use crate::pace::{self, Halt, Pace};
use crate::{Error, Job, Nimber, Position, Stopped};

/// Counting is refused past this many steps, which is some minutes' work.
pub(crate) const MOST_STEPS: u64 = 400_000_000_000;
/// The counts by coin that are held at once.
const COUNTS_AT_ONCE: usize = 1 << 24;
/// A pair takes 16 bytes.
const MOST_PAIRS: usize = 1 << 24;
pub(crate) const MOST_DIVISIONS: u64 = 1 << 25;
/// The pairs between two looks at what those so far would cost.
const PAIRS_PER_ESTIMATE: usize = 256;

/// Refuses a count for which even one pair, under the least values that the rules can have, is too much.
pub(crate) fn check_ahead(
    across: &Outline<'_>,
    down: &Outline<'_>,
    position: &Position,
) -> Result<(), Error> {
    if is_affordable(across, down, position, 1, MOST_STEPS)
        || is_plainly_lost(across, down, position)?
    {
        return Ok(());
    }
    Err(Error::TooManyToCount)
}

/// Whether a moment's work shows the value to be zero.
fn is_plainly_lost(
    across: &Outline<'_>,
    down: &Outline<'_>,
    position: &Position,
) -> Result<bool, Error> {
    let job = Job::new();
    if across.is_quick_to_value() && down.is_quick_to_value() {
        let board = Tartan::new(across, down, &job)?;
        return Ok(board.value(position, &job)? == Nimber::ZERO);
    }
    // An all-white board is worth the product of its sides, so either can show it.
    for side in [across, down] {
        if position.is_all_white() && side.is_quick_to_value() {
            let line = Table::new(side.kind, side.length, &job)?;
            return Ok(line.prefix(side.length) == 0);
        }
    }
    Ok(false)
}

/// Whether this many pairs, one or more, can be found and counted within `steps`. More never cost less.
fn is_affordable(
    across: &Outline<'_>,
    down: &Outline<'_>,
    position: &Position,
    pairs: usize,
    steps: u64,
) -> bool {
    let divisions = across.value_mask.min(down.value_mask);
    if divisions > MOST_DIVISIONS || pairs > MOST_PAIRS {
        return false;
    }
    let Some(steps_left) = steps.checked_sub(divisions * DIVISION_STEPS as u64) else {
        return false;
    };
    let by_coin = !position.is_all_white();
    let mut batch = pairs as u64;
    let mut sweeps = 0;
    if by_coin {
        batch = batch.min(pairs_at_once(position) as u64);
        sweeps = batch * position.sweep_cost();
    }
    let batch_cost = sweeps
        .saturating_add(across.counting_cost(batch, by_coin))
        .saturating_add(down.counting_cost(batch, by_coin));
    let batches = (pairs as u64).div_ceil(batch);
    batch_cost.saturating_mul(batches) <= steps_left
}

fn pairs_at_once(position: &Position) -> usize {
    let (width, height) = position.size();
    let counts_per_pair = (width + height).max(1);
    (COUNTS_AT_ONCE / counts_per_pair).max(1)
}

/// The pairs to count, unless that would take more than `steps`. It gives up as soon as it knows.
pub(crate) fn plan(
    board: &Tartan,
    position: &Position,
    value: Nimber,
    steps: u64,
    job: &Job,
) -> Result<Option<Vec<Pair>>, Stopped> {
    let across = board.across.outline();
    let down = board.down.outline();
    let affords = |pairs: usize| is_affordable(&across, &down, position, pairs.max(1), steps);
    if !affords(1) {
        return Ok(None);
    }
    let pace = Pace::new(job, pairs::walked_sums(board));
    let mut pairs = Vec::new();
    let walk = pairs::each(board, value, &Partners::in_range(board), &pace, |pair| {
        pairs.push(pair);
        if pairs.len().is_multiple_of(PAIRS_PER_ESTIMATE) && !affords(pairs.len()) {
            return Err(Halt::Found(()));
        }
        Ok(())
    });
    pace::found(walk)?;
    pace.finish();
    Ok(affords(pairs.len()).then_some(pairs))
}

/// `value` is the position's, and not zero.
pub(crate) fn winning_moves(
    board: &Tartan,
    position: &Position,
    value: Nimber,
    job: &Job,
) -> Result<u128, Error> {
    let pairs = plan(board, position, value, MOST_STEPS, job)?.ok_or(Error::TooManyToCount)?;
    if position.is_all_white() {
        return Ok(by_pair(board, &pairs, job)?.into_iter().sum());
    }
    // Each pair counts along both sides, and then sweeps the rows.
    let units_per_pair = board.across.length + 2 * board.down.length;
    job.expect(pairs.len() as u64 * units_per_pair as u64);
    let mut count = 0;
    for batch in pairs.chunks(pairs_at_once(position)) {
        count += on_whites(board, position, batch, job)?;
    }
    Ok(count)
}

/// The sums across, and the sums down.
fn unzip(pairs: &[Pair]) -> (Vec<u64>, Vec<u64>) {
    pairs.iter().map(|pair| (pair.across, pair.down)).unzip()
}

/// The moves of each pair on an all-white board.
pub(super) fn by_pair(board: &Tartan, pairs: &[Pair], job: &Job) -> Result<Vec<u128>, Stopped> {
    let (sums_across, sums_down) = unzip(pairs);
    let (across, down) = on_both(
        [&board.across.outline(), &board.down.outline()],
        || counts::totals(&board.across, &sums_across, job),
        || counts::totals(&board.down, &sums_down, job),
    );
    let both = across?.into_iter().zip(down?);
    let product = |(across, down)| u128::from(across) * u128::from(down);
    Ok(both.map(product).collect())
}

fn on_whites(
    board: &Tartan,
    position: &Position,
    pairs: &[Pair],
    job: &Job,
) -> Result<u128, Stopped> {
    let (sums_across, sums_down) = unzip(pairs);
    let (across, down) = on_both(
        [&board.across.outline(), &board.down.outline()],
        || counts::by_coin(&board.across, &sums_across, job),
        || counts::by_coin(&board.down, &sums_down, job),
    );
    let height = board.down.length;
    let pace = Pace::within(job, pairs.len() as u64 * height as u64);
    let mut count = 0;
    for (by_column, by_row) in across?.iter().zip(down?) {
        pace.spend(height)?;
        let moves_across = |column: usize| by_column[column - 1];
        position.slabs(moves_across, &pace, |slab| {
            let rows = &by_row[slab.rows.start() - 1..*slab.rows.end()];
            let moves_down: u128 = rows.iter().copied().map(u128::from).sum();
            count += u128::from(slab.weight) * moves_down;
            Ok::<(), Stopped>(())
        })?;
        pace.advance(height as u64);
    }
    pace.finish();
    Ok(count)
}
