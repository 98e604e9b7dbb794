//! The plain twins of the fast paths: each looks at every strip, one at a time.

use crate::{Nimber, Rule, nimber, strips};

/// The nim product, from its recursive definition.
pub fn product(a: Nimber, b: Nimber) -> Nimber {
    Nimber(nimber::plain::product(a.0, b.0, (u64::BITS - (a.0 | b.0).leading_zeros()).next_power_of_two()))
}

/// The value of a lone white coin at each of the first `length` positions.
pub fn values(rule: &Rule, length: usize) -> Vec<Nimber> {
    prefixes(&rule.lengths(length), length).windows(2).map(|pair| Nimber((pair[0] ^ pair[1]).into())).collect()
}

/// The number of winning moves on an all-white board, given the rule and length of each axis.
pub fn winning_moves(across: (&Rule, usize), down: (&Rule, usize)) -> u128 {
    let [(row_value, widths), (column_value, heights)] = [across, down].map(|(rule, length)| {
        let lengths = rule.lengths(length);
        let prefixes = prefixes(&lengths, length);
        (Nimber(prefixes[length].into()), strips::plain::histogram(&prefixes, &lengths, 1..length + 1))
    });
    let board_value = product(row_value, column_value);
    let mut count = 0;
    for (a, &with_a) in (0..).zip(&widths) {
        for (b, &with_b) in (0..).zip(&heights) {
            if board_value != Nimber(0) && product(Nimber(a), Nimber(b)) == board_value {
                count += u128::from(with_a) * u128::from(with_b);
            }
        }
    }
    count
}

fn prefixes(lengths: &[usize], length: usize) -> Vec<u32> {
    let mut prefixes = vec![0];
    strips::plain::extend(&mut prefixes, lengths, length);
    prefixes
}
