//! The flipping game against published counts and its plain twin.

use enigmi_flip::{Board, Job, Nimber, Position, Product, Rule, Vectors, plain};

fn rules() -> [Rule; 2] {
    ["squares", "triangles"].map(|name| name.parse().unwrap())
}

fn solve(width: usize, height: usize, job: &Job) -> (Nimber, u128) {
    let [across, down] = rules();
    let position = Position::white(width, height);
    let board = Board::new(Product::Tartan, &across, &down, position.size(), job).unwrap();
    let analysis = board.try_analyze(&position, &Job::new()).unwrap();
    (analysis.value(), analysis.count(job).unwrap())
}

#[test]
fn published_counts() {
    let published = [
        (1, 1),
        (2, 0),
        (3, 12),
        (4, 0),
        (5, 8),
        (10, 0),
        (100, 31395),
        (1000, 1869203),
        (10_000, 2477885152),
    ];
    for (size, expected) in published {
        let (_, count) = solve(size, size, &Job::new());
        assert_eq!(count, expected, "W({size})");
    }
    assert_eq!(
        solve(1_000_000, 1_000_000, &Job::new()),
        (Nimber(6303), 3996390106631)
    );
}

#[test]
fn every_vector_level_matches_the_plain_twin() {
    let [across, down] = rules();
    for (width, height) in [
        (100_000, 100_000),
        (255, 256),
        (257, 31),
        (33, 4097),
        (30_011, 7),
        (0, 5),
    ] {
        let expected = plain::winning_moves((&across, width), (&down, height)).unwrap();
        for vectors in Vectors::available() {
            let job = Job::new().with_vectors(vectors);
            let (_, count) = solve(width, height, &job);
            assert_eq!(count, expected, "{width}x{height} on {vectors}");
        }
    }
}
