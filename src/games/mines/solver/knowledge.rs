//! What is known of each cell, with the counts around each number kept up to date.

use super::table::Tally;
use crate::games::mines::board::{Cell, Content, Number, Seen, Size, Totals, Visible};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    Unknown,
    /// Plain or an item, which still matters to the numbers around it.
    NoMine,
    Plain,
    Mine,
    Item,
}

/// The places of the set bits, lowest first.
#[inline]
pub fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        bit
    })
}

/// One cell. A set of its neighbours is a byte with a bit for each direction, in reading order,
/// so that the opposite of direction `d` is `7 - d`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Site {
    pub fact: Fact,
    pub number: Option<Number>,
    /// The neighbours that are on the board, and those of them that are not settled.
    pub around: u8,
    pub unsettled: u8,
    /// How many neighbours are known to be mines, and items.
    mines: u8,
    items: u8,
    /// Whether the number waits in each [`Queue`].
    queued: [bool; 2],
}

/// What a number says of its unsettled neighbours.
#[derive(Clone, Copy, Debug)]
pub struct Clue {
    pub cells: u8,
    /// How many of them are mines or items.
    pub things: u8,
    /// Whether the mark calls for a mine, and an item, that is not yet known.
    pub owes_mine: bool,
    pub owes_item: bool,
    /// The fewest and the most mines among them.
    pub least: u8,
    pub most: u8,
}

/// The two lists of numbers that have changed since a rule last looked at them.
#[derive(Clone, Copy)]
pub(super) enum Queue {
    Alone,
    Paired,
}

#[derive(Clone, Debug)]
pub struct Knowledge {
    pub size: Size,
    /// The mines and items whose cells are not known.
    pub left: Tally,
    /// How many cells are [`Fact::Unknown`], and [`Fact::NoMine`].
    pub unknown: usize,
    pub no_mine: usize,
    pub(super) sites: Vec<Site>,
    steps: [isize; 8],
    queues: [Vec<Cell>; 2],
}

impl Knowledge {
    /// A board on which nothing has been opened.
    pub fn blank(size: Size, totals: Totals) -> Self {
        let mut sites = Vec::with_capacity(size.area());
        let side = |on_board: bool, directions: u8| if on_board { 0 } else { directions };
        for row in 0..size.height {
            let off = side(row > 0, 0b0000_0111) | side(row + 1 < size.height, 0b1110_0000);
            sites.extend((0..size.width).map(|column| {
                let left = side(column > 0, 0b0010_1001);
                let around = !(off | left | side(column + 1 < size.width, 0b1001_0100));
                let (fact, queued) = (Fact::Unknown, [false; 2]);
                Site { fact, number: None, around, unsettled: around, mines: 0, items: 0, queued }
            }));
        }
        let down = size.width as isize;
        Self {
            size,
            left: Tally { mines: totals.mines, items: totals.items() },
            unknown: size.area(),
            no_mine: 0,
            sites,
            steps: [-down - 1, -down, 1 - down, -1, 1, down - 1, down, down + 1],
            queues: Default::default(),
        }
    }

    pub fn of(visible: &Visible) -> Self {
        let mut knowledge = Self::blank(visible.size, visible.totals);
        // Backwards, so that the rules come to the numbers in reading order.
        for (cell, &seen) in visible.size.cells().zip(&visible.cells).rev() {
            knowledge.see(cell, seen);
        }
        knowledge
    }

    /// Takes in what a cell shows.
    pub fn see(&mut self, cell: Cell, seen: Seen) {
        match seen {
            Seen::Hidden => {}
            Seen::Number(number) | Seen::Smoked(number) => self.show(cell, number),
            Seen::Scanned | Seen::Found(Content::Mine) => self.learn(cell, Fact::Mine),
            Seen::Found(_) => self.learn(cell, Fact::Item),
            Seen::Cleared => self.learn(cell, Fact::NoMine),
        }
    }

    /// Records the number of a plain cell, in place of any earlier one.
    #[inline]
    pub fn show(&mut self, cell: Cell, number: Number) {
        self.learn(cell, Fact::Plain);
        self.sites[cell].number = Some(number);
        self.enqueue(Queue::Alone, cell);
    }

    /// Records a fact, unless the cell is settled already.
    pub fn learn(&mut self, cell: Cell, fact: Fact) {
        match self.fact(cell) {
            Fact::Unknown => self.unknown -= 1,
            Fact::NoMine => self.no_mine -= 1,
            _ => return,
        }
        self.sites[cell].fact = fact;
        if fact == Fact::NoMine {
            self.no_mine += 1;
            return;
        }
        let (mines, items) = (u8::from(fact == Fact::Mine), u8::from(fact == Fact::Item));
        self.left.mines = self.left.mines.saturating_sub(mines.into());
        self.left.items = self.left.items.saturating_sub(items.into());
        // Which neighbours are due cannot be predicted, so they are noted without a branch.
        let mut due = 0;
        for direction in bits(self.sites[cell].around.into()) {
            let neighbour = self.step(cell, direction);
            let site = &mut self.sites[neighbour];
            site.unsettled &= !(0x80 >> direction);
            site.mines += mines;
            site.items += items;
            let is_due = site.is_on_frontier() & !site.queued[Queue::Alone as usize];
            due |= u64::from(is_due) << direction;
        }
        for direction in bits(due) {
            self.enqueue(Queue::Alone, self.step(cell, direction));
        }
    }

    pub fn fact(&self, cell: Cell) -> Fact {
        self.sites[cell].fact
    }

    pub fn number(&self, cell: Cell) -> Option<Number> {
        self.sites[cell].number
    }

    /// The mines and items that are known to be around a cell.
    pub fn known_around(&self, cell: Cell) -> Tally {
        Tally { mines: self.sites[cell].mines.into(), items: self.sites[cell].items.into() }
    }

    /// The neighbours of a cell that are not known to be plain, a mine or an item.
    pub fn unsettled_around(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        self.toward(cell, self.sites[cell].unsettled)
    }

    pub fn around(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        self.toward(cell, self.sites[cell].around)
    }

    /// What the number in a cell still has to say, if anything.
    #[inline]
    pub fn clue(&self, cell: Cell) -> Option<Clue> {
        let site = self.sites.get(cell.0).filter(|site| site.unsettled != 0)?;
        let number = site.number?;
        let things = number.count.saturating_sub(site.mines + site.items);
        let owes_mine = number.mines && site.mines == 0;
        let owes_item = number.items && site.items == 0;
        let items = if number.items { self.left.items.min(8) as u8 } else { 0 };
        let least = things.saturating_sub(items).max(owes_mine.into());
        let most = if number.mines { things.saturating_sub(owes_item.into()) } else { 0 };
        Some(Clue { cells: site.unsettled, things, owes_mine, owes_item, least, most })
    }

    /// Whether the number in a cell agrees with what is known of its neighbours.
    pub fn can_be_met(&self, cell: Cell) -> bool {
        let Site { number, mines, items, unsettled, .. } = self.sites[cell];
        number.is_none_or(|number| {
            let owed = u8::from(number.mines && mines == 0) + u8::from(number.items && items == 0);
            let known = mines + items;
            (known + owed..=known + unsettled.count_ones() as u8).contains(&number.count)
                && (number.mines || mines == 0)
                && (number.items || items == 0)
        })
    }

    /// The numbers that have unsettled neighbours.
    pub fn frontier(&self) -> Vec<Cell> {
        let mut frontier = Vec::new();
        for (index, site) in self.sites.iter().enumerate() {
            if site.is_on_frontier() {
                frontier.push(Cell(index));
            }
        }
        frontier
    }

    /// The cells of which `fact` is what is known.
    pub fn cells(&self, fact: Fact) -> impl Iterator<Item = Cell> {
        self.size.cells().filter(move |&cell| self.fact(cell) == fact)
    }

    pub(super) fn step(&self, cell: Cell, direction: usize) -> Cell {
        Cell(cell.0.wrapping_add_signed(self.steps[direction]))
    }

    pub(super) fn toward(&self, cell: Cell, set: u8) -> impl Iterator<Item = Cell> + use<> {
        let steps = self.steps;
        bits(set.into()).map(move |direction| Cell(cell.0.wrapping_add_signed(steps[direction])))
    }

    #[inline]
    pub(super) fn enqueue(&mut self, queue: Queue, cell: Cell) {
        let site = &mut self.sites[cell];
        if site.is_on_frontier() && !site.queued[queue as usize] {
            site.queued[queue as usize] = true;
            self.queues[queue as usize].push(cell);
        }
    }

    #[inline]
    pub(super) fn dequeue(&mut self, queue: Queue) -> Option<Cell> {
        let cell = self.queues[queue as usize].pop()?;
        self.sites[cell].queued[queue as usize] = false;
        Some(cell)
    }
}

impl Site {
    fn is_on_frontier(&self) -> bool {
        self.number.is_some() & (self.unsettled != 0)
    }
}
