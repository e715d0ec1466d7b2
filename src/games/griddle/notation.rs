//! The names of cells, rows and columns: `B1` on either grid, and `b` on the classic one.

use super::grid::{Cell, Size, Swap};
use crate::grid::{Ruler, Shorthand};
use crate::puzzle::{Code, Result, Spot};

impl Size {
    pub fn ruler(self) -> Ruler {
        Ruler {
            shorthand: if self == Self::Classic { Shorthand::Key } else { Shorthand::None },
            is_hole: |spot| spot.column % 2 == 1 && spot.row % 2 == 1,
            ..Ruler::new(self.side(), self.side())
        }
    }

    pub fn spot(self, cell: Cell) -> Spot {
        let (row, column) = self.place(cell);
        Spot { column, row }
    }

    /// The cell at a place, unless that is a hole.
    pub fn cell(self, spot: Spot) -> Option<Cell> {
        self.cell_at(spot.row, spot.column)
    }
}

pub fn cell_name(size: Size, cell: Cell) -> String {
    size.ruler().short_name(size.spot(cell))
}

/// The command that makes a swap.
pub fn command(size: Size, [a, b]: Swap) -> String {
    ["swap ", &cell_name(size, a), " ", &cell_name(size, b)].concat()
}

/// Whether a line without a verb starts with two cells, of either size of grid. A word of more than
/// two letters is taken for a command.
pub fn looks_like_swap(words: &[String]) -> bool {
    let (ruler, text) = (Size::Classic.ruler(), words.join(" "));
    let Some((_, rest)) = ruler.scan(&text) else { return false };
    let second = ruler.scan(rest.trim_start_matches([',', ' ']));
    second.is_some_and(|(_, rest)| rest.is_empty() || rest.starts_with([',', ' ']))
}

/// One pair of cells or more.
pub fn parse_swaps(size: Size, args: &[String]) -> Result<Vec<Swap>> {
    let cells = size.ruler().cells(args)?.into_iter().filter_map(|spot| size.cell(spot));
    let cells: Vec<Cell> = cells.collect();
    let advice = "A swap takes two cells, as in `swap B1 D3`.";
    match cells.as_chunks() {
        (_, &[last]) => {
            let last = size.ruler().name(size.spot(last));
            Err(Code::BadArgument.because(format!("{last} has no partner. {advice}")))
        }
        ([], _) => Err(Code::BadArgument.because(advice)),
        (pairs, _) => Ok(pairs.to_vec()),
    }
}
