//! Layouts, and how they are spoken.

use parlor::internals::games::mines::aloud::sentence;
use parlor::internals::games::mines::board::Size;
use parlor::internals::games::mines::layout::{Layout, content_of};

#[test]
fn bbbv_counts_openings_and_the_cells_that_border_none() {
    let bbbv = |text: &str| {
        let rows: Vec<&str> = text.split('/').collect();
        let size = Size { width: rows[0].len(), height: rows.len() };
        Layout::new(size, text.chars().filter_map(content_of).collect()).bbbv()
    };
    assert_eq!(bbbv("*..*./...../....."), 4);
    assert_eq!(bbbv("..*.."), 2);
    assert_eq!(bbbv("..S.."), 3);
    // Two empty cells that touch only at a corner are one opening.
    assert_eq!(bbbv("...*/..../..../*..."), 1);
}

#[test]
fn marks_and_patterns_are_said_in_words() {
    for (written, said) in [
        ("The 1i at B0 and the 2i.", "The clue 1 item at B0 and the clue 2 items."),
        ("the 1m, the 3b at A12.", "the clue 1 mine, the clue 3 of both kinds at A12."),
        ("Pattern 1-2-1: so A1 is safe.", "Pattern 1 2 1: so A1 is safe."),
        ("A 1-2 at AB3: `practice 1-2`.", "A 1 2 at AB3: `practice 1-2`."),
    ] {
        assert_eq!(sentence(written), said);
    }
}
