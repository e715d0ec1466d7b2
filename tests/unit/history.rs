//! What undo costs.

use parlor::internals::puzzle::history::snapshots::Snapshots;

#[test]
fn undoing_a_long_game_replays_few_moves_and_keeps_few_positions() {
    const MOVES: usize = 100_000;
    let mut snapshots = Snapshots::default();
    (1..=MOVES).for_each(|moves| snapshots.offer(moves, &moves));
    let mut replayed = 0;
    for target in (0..MOVES).rev() {
        let (from, position) = snapshots.latest(target).copied().unwrap_or((0, 0));
        assert_eq!(from, position);
        (from + 1..=target).for_each(|moves| snapshots.offer(moves, &moves));
        replayed += target - from;
        assert!(snapshots.0.len() < 30);
    }
    assert!(replayed < 20 * MOVES, "{replayed}");
}
