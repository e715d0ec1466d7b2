//! Sentences reworded where a speech synthesiser would garble them.

use crate::puzzle::text::count;
use crate::puzzle::{Line, Scene};

/// Says "clue 1 item" for "1i" and "1 2 1" for "1-2-1". What stands between backticks is to be
/// typed, and stays.
pub fn sentence(text: &str) -> String {
    let reword = |(index, part): (usize, &str)| match index % 2 {
        0 => words(part),
        _ => part.to_owned(),
    };
    text.split('`').enumerate().map(reword).collect::<Vec<_>>().join("`")
}

/// Rewords these lines, if they are to be spoken.
pub fn reword(lines: &mut [Line], scene: &Scene) {
    if scene.spoken {
        for span in lines.iter_mut().flat_map(|line| &mut line.spans) {
            span.text = sentence(&span.text).into();
        }
    }
}

fn words(text: &str) -> String {
    let mut said: Vec<String> = Vec::new();
    for word in text.split(' ') {
        let (bare, stop) = word.split_at(word.trim_end_matches(['.', ',', ':', ';', ')']).len());
        let bare = match *bare.as_bytes() {
            [digit @ b'1'..=b'8', b'm'] => format!("clue {}", count(digit - b'0', "mine")),
            [digit @ b'1'..=b'8', b'i'] => format!("clue {}", count(digit - b'0', "item")),
            [digit @ b'1'..=b'8', b'b'] => format!("clue {} of both kinds", digit - b'0'),
            [b'1'..=b'8', b'-', b'1'..=b'8', ..] => bare.replace('-', " "),
            _ => bare.to_owned(),
        };
        said.push(bare + stop);
    }
    said.join(" ")
}
