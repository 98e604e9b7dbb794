//! A few white coins on boards that are too large for tables.

use std::collections::HashSet;
use std::ops::ControlFlow::Continue;

use enigmi_flip::{
    Analysis, Board, Coins, Error, Job, Move, Nimber, Position, Product, Rectangle, Rule,
};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

const FAR: usize = Coins::FARTHEST;
const RULES: [&str; 9] = [
    "ruler",
    "turtles",
    "twins",
    "mock-turtles",
    "triplets",
    "turnips",
    "subtract:1,3,4",
    "lengths:2,5,9",
    "patterns:xx.x,x..x+lengths:2",
];

fn position((width, height): (usize, usize), coins: &[(usize, usize)]) -> Position {
    let block = |&(column, row): &(usize, usize)| Rectangle {
        columns: column..=column,
        rows: row..=row,
    };
    Position::from_rectangles(width, height, coins.iter().map(block).collect()).unwrap()
}

fn board(across: &str, down: &str, position: &Position) -> Result<Board, Error> {
    let [across, down] = [across, down].map(|rule| rule.parse::<Rule>().unwrap());
    Board::for_position(Product::Tartan, &across, &down, position, &Job::new())
}

fn all_moves(analysis: &Analysis<'_>) -> HashSet<Move> {
    let mut moves = HashSet::new();
    _ = analysis
        .winning_moves(&Job::new(), |found| {
            assert!(moves.insert(found));
            Continue::<()>(())
        })
        .unwrap();
    moves
}

#[test]
fn known_values() {
    for (rule, column, value) in [
        ("mock-turtles", 100_000_000, 199_999_998),
        ("twins", FAR, FAR as u64 - 1),
        ("ruler", FAR, 1 << 18),
        // 10^18 is one more than a multiple of 7.
        ("subtract:1,3,4", FAR - 3, 3),
    ] {
        let position = position((column, 1), &[(column, 1)]);
        let board = board(rule, "triangles", &position).unwrap();
        assert_eq!(
            board.try_analyze(&position, &Job::new()).unwrap().value(),
            Nimber(value),
            "{rule}"
        );
    }
}

#[test]
fn black_coins_past_the_white_ones_change_nothing() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let job = Job::new();
    for across in RULES {
        for down in RULES.into_iter().chain(["squares", "grunt"]) {
            let mut coin = |_| (random.random_range(1..=40), random.random_range(1..=12));
            let coins: Vec<_> = (0..5).map(&mut coin).collect();
            let [near, far] = [40, FAR].map(|width| position((width, 12), &coins));
            let [near_board, far_board] = [&near, &far].map(|at| board(across, down, at).unwrap());
            let near = near_board.try_analyze(&near, &Job::new()).unwrap();
            let far = far_board.try_analyze(&far, &Job::new()).unwrap();

            let moves = all_moves(&near);
            assert_eq!(far.value(), near.value(), "{across} by {down}");
            assert_eq!(
                far.count(&job),
                Ok(moves.len() as u128),
                "{across} by {down}"
            );
            assert_eq!(all_moves(&far), moves, "{across} by {down}");
            assert_eq!(
                far.winning_move(&Job::new())
                    .unwrap()
                    .is_some_and(|found| moves.contains(&found)),
                !moves.is_empty()
            );
        }
    }
}

/// The nim sum of the values of some coins along a line, if the rule allows turning them.
fn sum(rule: &str, coins: &Coins, value_at: impl Fn(usize) -> Nimber) -> Nimber {
    let first = *coins.ranges()[0].start();
    if rule == "ruler" {
        assert_eq!(coins.ranges().len(), 1);
        // Bit `k` is set for each odd multiple of 2^k.
        let up_to =
            |end: usize| (0..63).map(move |bit| ((end >> bit).div_ceil(2) as u64 % 2) << bit);
        return up_to(first - 1)
            .chain(up_to(coins.last()))
            .map(Nimber)
            .sum();
    }
    let offsets: Vec<usize> = coins.positions().map(|coin| coin - first).collect();
    let is_legal = match (rule, &offsets[..]) {
        ("turtles", [_] | [_, _]) | ("twins", [_, _]) | ("triplets", [_, _, _]) => true,
        ("mock-turtles", _) => offsets.len() <= 3,
        ("turnips", &[_, middle, last]) => last == 2 * middle,
        ("subtract:1,3,4", [0, 1 | 3 | 4]) => true,
        ("lengths:2,5,9", _) => coins.ranges().len() == 1 && [2, 5, 9].contains(&offsets.len()),
        ("patterns:xx.x,x..x+lengths:2", [0, 1, 3] | [0, 3] | [0, 1]) => true,
        _ => false,
    };
    assert!(is_legal, "{coins} under {rule}");
    coins.positions().map(value_at).sum()
}

#[test]
fn a_move_far_out_is_legal_and_leaves_nothing() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut wins = 0;
    for across in RULES {
        for down in RULES {
            for reach in [FAR, 10_000_000_000, 100_000_000] {
                let mut anywhere = || random.random_range(100..=reach);
                let coins: Vec<_> = (0..4).map(|_| (anywhere(), anywhere())).collect();
                let position = position((FAR, FAR), &coins);
                let board = board(across, down, &position).unwrap();
                let analysis = board.try_analyze(&position, &Job::new()).unwrap();
                let Some(Move { columns, rows, .. }) = analysis.winning_move(&Job::new()).unwrap()
                else {
                    assert_eq!(analysis.value(), Nimber::ZERO);
                    continue;
                };
                assert!(coins.contains(&(columns.last(), rows.last())));
                let across = sum(across, &columns, |column| {
                    board.factors_at(column, 1).unwrap().0
                });
                let down = sum(down, &rows, |row| board.factors_at(1, row).unwrap().1);
                assert_eq!(across * down, analysis.value());
                wins += 1;
            }
        }
    }
    assert!(wins > 200);
}

#[test]
fn what_has_no_formula_or_too_many_coins_is_refused() {
    let lone = position((FAR, 1), &[(FAR, 1)]);
    for rule in ["squares", "grunt", "moebius", "subtract:primes"] {
        assert!(
            matches!(board(rule, "ruler", &lone), Err(Error::TooLong { .. })),
            "{rule}"
        );
    }
    let white = Position::white(FAR, 1);
    assert!(matches!(
        board("ruler", "ruler", &white),
        Err(Error::TooManyFarCoins { .. })
    ));
    let for_lone = board("ruler", "ruler", &lone).unwrap();
    assert!(matches!(
        for_lone.try_analyze(&white, &Job::new()),
        Err(Error::TooManyFarCoins { .. })
    ));

    let corner = position((FAR, FAR), &[(FAR, FAR)]);
    let corners = board("twins", "twins", &corner).unwrap();
    let analysis = corners.try_analyze(&corner, &Job::new()).unwrap();
    assert_eq!(analysis.count(&Job::new()), Err(Error::TooManyToCount));
    assert_eq!(analysis.check_listable(), Err(Error::TooManyToList));
}
