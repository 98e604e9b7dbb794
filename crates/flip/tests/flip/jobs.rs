//! Long work heeds its job and reports its progress, and what will be refused is refused first.

use std::ops::ControlFlow::{Break, Continue};

use enigmi_flip::{
    Analysis, Board, Error, Game, Job, Line, Move, Position, Product, Rule, Stopped,
};

fn rule(text: &str) -> Rule {
    text.parse().unwrap()
}

fn position(text: &str) -> Position {
    text.parse().unwrap()
}

fn tartan(across: &str, down: &str, position: &Position) -> Board {
    let size = position.size();
    Board::new(
        Product::Tartan,
        &rule(across),
        &rule(down),
        size,
        &Job::new(),
    )
    .unwrap()
}

/// A job that is cancelled on its `look`th check, counted from 1.
fn cancelled_on(look: usize) -> Job {
    let mut looks = 0;
    Job::new().with_watcher(move |job| {
        looks += 1;
        if looks == look {
            job.cancel();
        }
    })
}

fn first_moves(analysis: &Analysis<'_>, count: usize, job: &Job) -> Result<Vec<Move>, Error> {
    let mut moves = Vec::new();
    _ = analysis.winning_moves(job, |found| {
        moves.push(found);
        if moves.len() == count {
            Break(())
        } else {
            Continue(())
        }
    })?;
    Ok(moves)
}

#[track_caller]
fn assert_stopped_midway(job: &Job) {
    let (done, expected) = job.progress();
    assert!(0 < done && done < expected, "{done} of {expected}");
}

#[test]
fn a_job_cancelled_beforehand_stops_everything() {
    let job = Job::new();
    job.cancel();
    let stopped = Some(Error::Stopped(Stopped));
    let across = rule("squares");
    let down = rule("triangles");
    for product in [Product::Tartan, Product::Acrostic] {
        let game = Game::new(product, &across, &down, position("W"), &Job::new()).unwrap();
        let analysis = game.analysis();
        assert_eq!(
            Board::new(product, &across, &down, (1, 1), &job).err(),
            stopped
        );
        assert_eq!(
            game.board().try_analyze(game.position(), &job).err(),
            stopped
        );
        assert_eq!(game.best_move(&job), Err(Stopped));
        assert_eq!(analysis.winning_move(&job), Err(Stopped));
        assert_eq!(analysis.is_countable_within(1, &job), Err(Stopped));
        assert_eq!(analysis.count(&job).err(), stopped);
        assert_eq!(first_moves(&analysis, 1, &job).err(), stopped);
    }
}

#[test]
fn the_longest_line_of_every_rule_can_be_stopped() {
    // Motley's 64 values are one batch.
    let motley = rule("motley");
    for (rule, _) in Rule::catalogue().filter(|(rule, _)| *rule != motley) {
        let job = cancelled_on(2);
        let line = Line::new(&rule, rule.limit(), &job);
        assert_eq!(line.err(), Some(Stopped.into()), "{rule}");
        assert_stopped_midway(&job);
    }
}

#[test]
fn the_search_for_pairs_can_be_stopped() {
    let position = Position::white(25, 25);
    let board = tartan("motley", "motley", &position);
    let analysis = board.try_analyze(&position, &Job::new()).unwrap();

    let job = cancelled_on(5);
    assert_eq!(analysis.count(&job), Err(Stopped.into()));
    assert_stopped_midway(&job);

    let job = cancelled_on(5);
    assert_eq!(analysis.is_countable_within(u64::MAX, &job), Err(Stopped));
    assert_stopped_midway(&job);
}

#[test]
fn passes_over_a_large_position_can_be_stopped() {
    // The one white coin is in the top row, so no pass can end early.
    let mut cells = vec![false; 1_000_000];
    cells[0] = true;
    let position = Position::drawn(1000, &cells).unwrap();
    let board = tartan("ruler", "ruler", &position);
    let job = cancelled_on(5);
    assert_eq!(
        board.try_analyze(&position, &job).err(),
        Some(Stopped.into())
    );
    assert_stopped_midway(&job);

    let analysis = board.try_analyze(&position, &Job::new()).unwrap();
    assert_eq!(analysis.winning_move(&cancelled_on(5)), Err(Stopped));

    let line = Line::new(&rule("lengths:1,3,4"), 300_000, &Job::new()).unwrap();
    assert_eq!(line.period(&cancelled_on(3)), Err(Stopped));
}

#[test]
fn a_list_can_be_stopped_between_two_moves() {
    let position = position("size 100 100\n100 100");
    let board = tartan("moebius", "ruler", &position);
    let analysis = board.try_analyze(&position, &Job::new()).unwrap();
    let listed = first_moves(&analysis, usize::MAX, &cancelled_on(3));
    assert_eq!(listed, Err(Stopped.into()));
}

#[test]
fn finished_work_has_reported_all_that_it_announced() {
    let positions = [
        Position::white(14, 11),
        position("size 14 11\n2-13 3-8\n14 11"),
    ];
    for (across, _) in Rule::catalogue() {
        for product in [Product::Tartan, Product::Acrostic] {
            for position in &positions {
                let job = Job::new();
                let board =
                    Board::new(product, &across, &rule("triangles"), (14, 11), &job).unwrap();
                let analysis = board.try_analyze(position, &job).unwrap();
                let count = analysis.count(&job).unwrap();
                let moves = first_moves(&analysis, usize::MAX, &job).unwrap();
                assert_eq!(moves.len() as u128, count);
                let (done, expected) = job.progress();
                assert_eq!(done, expected, "{product} of {across}");
            }
        }
    }
}

/// A walk over all 2^32 sums would look at the job twenty million times.
#[test]
fn sparse_boards_of_motley_are_listed_without_walking_every_sum() {
    for whites in [
        "32 32",
        "32 2",
        "2 32",
        "32 17",
        "32 18",
        "17 17",
        "31-32 1\n1 32",
        "1-32 1-32",
    ] {
        let position = position(&format!("size 32 32\n{whites}"));
        let board = tartan("motley", "motley", &position);
        let analysis = board.try_analyze(&position, &Job::new()).unwrap();
        let moves = first_moves(&analysis, 3, &cancelled_on(20_000)).unwrap();
        assert!(!moves.is_empty(), "{whites}");
        for found in moves {
            let motley = rule("motley");
            let mut game = Game::new(
                Product::Tartan,
                &motley,
                &motley,
                position.clone(),
                &Job::new(),
            )
            .unwrap();
            game.play(&found).unwrap();
            assert_eq!(game.analysis().value().0, 0, "{whites}: {found}");
        }
    }
}

#[test]
fn skipping_sums_loses_no_move_and_keeps_their_order() {
    for size in ["18 18", "19 17", "17 19"] {
        let position = position(&format!("size {size}\n17 3\n2 17\n15-17 16-17"));
        let board = tartan("motley", "motley", &position);
        let analysis = board.try_analyze(&position, &Job::new()).unwrap();
        let moves = first_moves(&analysis, usize::MAX, &Job::new()).unwrap();
        assert_eq!(analysis.count(&Job::new()), Ok(moves.len() as u128));

        let (width, height) = position.size();
        let walked_sum = |found: &Move| {
            let coins = if width <= height {
                &found.columns
            } else {
                &found.rows
            };
            coins.positions().map(|coin| 1 << coin).sum::<u64>()
        };
        assert!(moves.is_sorted_by_key(walked_sum), "{size}");
    }
}

fn check_countable(
    product: Product,
    across: &str,
    down: &str,
    size: (usize, usize),
) -> Result<(), Error> {
    let position = Position::white(size.0, size.1);
    Board::check_countable(product, &rule(across), &rule(down), &position)
}

#[test]
fn a_count_that_is_out_of_reach_is_refused_ahead() {
    use Product::{Acrostic, Tartan};
    for (product, across, down, size, expected) in [
        (
            Tartan,
            "squares",
            "turnips",
            (20_000_000, 1_000_000),
            Error::TooManyToCount,
        ),
        (Tartan, "motley", "motley", (26, 26), Error::TooManyToCount),
        (Tartan, "motley", "motley", (40, 40), Error::ValuesTooLarge),
        (
            Acrostic,
            "squares",
            "squares",
            (3000, 3000),
            Error::AcrosticTooLarge,
        ),
    ] {
        assert_eq!(check_countable(product, across, down, size), Err(expected));
    }
    let too_long = check_countable(Tartan, "squares", "sym", (100_000_000, 49));
    assert!(matches!(too_long, Err(Error::TooLong { limit: 48, .. })));
}

#[test]
fn a_count_that_has_an_answer_is_not_refused_ahead() {
    for (across, down, size) in [
        ("squares", "triangles", (100_000_000, 100_000_000)),
        ("squares", "triangles", (0, 0)),
        ("motley", "motley", (25, 25)),
        // The first two squares are worth the same, so this board is lost however hard its other side is.
        ("squares", "turnips", (2, 1_000_000)),
    ] {
        assert_eq!(check_countable(Product::Tartan, across, down, size), Ok(()));
    }
}

#[test]
fn neither_side_is_solved_where_one_is_too_long() {
    let job = Job::new();
    let board = Board::new(
        Product::Tartan,
        &rule("squares"),
        &rule("sym"),
        (1000, 49),
        &job,
    );
    assert!(matches!(board, Err(Error::TooLong { .. })));
    assert_eq!(job.progress(), (0, 0));
}
