//! Counts of many sizes, and lists from any move on, against one board and one move at a time.

use std::ops::ControlFlow::{Break, Continue};

use enigmi_flip::{Analysis, Board, Error, Job, Move, Position, Product, Rule};

fn rules(across: &str, down: &str) -> (Rule, Rule) {
    (across.parse().unwrap(), down.parse().unwrap())
}

fn count(product: Product, (across, down): &(Rule, Rule), width: usize, height: usize) -> u128 {
    let job = Job::new();
    let board = Board::new(product, across, down, (width, height), &job).unwrap();
    let position = Position::white(width, height);
    board
        .try_analyze(&position, &Job::new())
        .unwrap()
        .count(&job)
        .unwrap()
}

#[test]
fn a_range_has_the_counts_of_its_boards() {
    for (product, across, down, largest) in [
        (Product::Tartan, "squares", "triangles", 400),
        (Product::Tartan, "ruler", "primes", 90),
        (Product::Tartan, "twins", "mock-turtles", 70),
        (Product::Tartan, "exactly:4", "subtract:1,3,4", 30),
        (Product::Tartan, "twins+cubes", "turnips", 50),
        (Product::Tartan, "motley", "ruler", 20),
        (Product::Acrostic, "twins", "ruler", 20),
    ] {
        let rules = rules(across, down);
        for (widths, height) in [
            (1..=largest, None),
            (7..=largest, Some(9)),
            (largest..=largest, None),
        ] {
            let alone = |width| count(product, &rules, width, height.unwrap_or(width));
            let expected: Vec<u128> = widths.clone().map(alone).collect();
            let counts =
                Board::count_each(product, &rules.0, &rules.1, widths, height, &Job::new());
            assert_eq!(counts.unwrap(), expected, "{across} by {down}");
        }
    }
}

#[test]
fn a_range_reaches_the_published_counts_and_refuses_at_once() {
    let (across, down) = rules("squares", "triangles");
    let each =
        |widths| Board::count_each(Product::Tartan, &across, &down, widths, None, &Job::new());
    let counts = each(1..=10_000).unwrap();
    assert_eq!(
        [counts[99], counts[999], counts[9999]],
        [31395, 1_869_203, 2_477_885_152]
    );
    assert_eq!(each(1..=10_000_000), Err(Error::TooManySizes));
    assert!(matches!(each(1..=usize::MAX), Err(Error::TooLong { .. })));
}

fn list(analysis: &Analysis<'_>, skip: usize, most: usize) -> Vec<Move> {
    let mut moves = Vec::new();
    let keep = |found| {
        moves.push(found);
        if moves.len() == most {
            Break(())
        } else {
            Continue(())
        }
    };
    _ = analysis.list(skip as u128, &Job::new(), keep).unwrap();
    moves
}

#[test]
fn a_list_goes_on_from_any_move() {
    for (product, across, down, height) in [
        (Product::Tartan, "squares", "triangles", 29),
        (Product::Tartan, "triangles", "squares", 30),
        (Product::Tartan, "mock-turtles", "triplets", 9),
        (Product::Tartan, "ruler", "twins+cubes", 14),
        (Product::Tartan, "subtract:1,3,4", "at-most:4", 9),
        (Product::Acrostic, "turtles", "ruler", 13),
    ] {
        let rules = rules(across, down);
        let is_long = |&width: &usize| {
            count(product, &rules, width, height) > 2 * Analysis::MOST_MOVES_WALKED
        };
        let size = ((1..300).find(is_long).unwrap(), height);
        let (across, down) = rules;
        let position = Position::white(size.0, size.1);
        let board = Board::new(product, &across, &down, size, &Job::new()).unwrap();
        let analysis = board.try_analyze(&position, &Job::new()).unwrap();

        let first = analysis.winning_move(&Job::new()).unwrap().unwrap();
        let mut all = vec![first.clone()];
        _ = analysis
            .winning_moves(&Job::new(), |found| {
                all.extend((found != first).then_some(found));
                Continue::<()>(())
            })
            .unwrap();
        for skip in 0..all.len() + 2 {
            let most = if skip % 50 == 0 { usize::MAX } else { 3 };
            let expected = all.iter().skip(skip).take(most);
            assert!(
                list(&analysis, skip, most).iter().eq(expected),
                "{across} by {down} from {skip}"
            );
        }
    }
}
