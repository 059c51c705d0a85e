//! A river in blocks of 64 cells, a bit to a cell, and the states that a search has found in each.
//!
//! Only blocks that hold a stone are kept, and in each only the jumps that land there.

pub const CELLS: usize = u64::BITS as usize;

/// Landings on the cells of one block by one jump, each with the jump that came before it.
/// A cell has a bit in each word, which together spell 1 for a shorter jump, 2 for the same, 3 for
/// a longer one, and 0 for no landing.
#[derive(Clone, Copy, Default)]
pub struct Landings {
    twos: u64,
    ones: u64,
}

impl Landings {
    /// From the cells that are left after each kind of jump. The longest is the one remembered.
    #[inline(always)]
    pub fn after(shorter: u64, same: u64, longer: u64) -> Self {
        Self { twos: longer | same, ones: longer | shorter & !same }
    }

    #[inline(always)]
    pub fn cells(self) -> u64 {
        self.twos | self.ones
    }

    /// Moves each landing `distance` cells on, which is less than a block. Gives those that stay in
    /// the block, and those that pass into the next.
    #[inline(always)]
    pub fn shifted(self, distance: usize) -> (Self, Self) {
        let back = CELLS - 1 - distance;
        (
            Self { twos: self.twos << distance, ones: self.ones << distance },
            Self { twos: self.twos >> 1 >> back, ones: self.ones >> 1 >> back },
        )
    }

    /// The two must have no cell in common.
    #[inline(always)]
    pub fn with(self, other: Self) -> Self {
        Self { twos: self.twos | other.twos, ones: self.ones | other.ones }
    }

    #[inline(always)]
    fn within(self, cells: u64) -> Self {
        Self { twos: self.twos & cells, ones: self.ones & cells }
    }
}

pub struct Block {
    pub stones: u64,
    /// The stones on which there is a landing by any jump.
    pub reached: u64,
    first_stone: usize,
    /// Longest jump first, which is the order in which they mostly come.
    landings: Vec<(usize, Landings)>,
}

impl Block {
    /// The index in the river of the stone on `cell`.
    #[inline(always)]
    pub fn stone_index(&self, cell: usize) -> usize {
        self.first_stone + count_below(self.stones, cell)
    }

    /// Keeps those of `landings` that are on stones and new for `jump`, and gives their cells.
    #[inline(always)]
    pub fn land(&mut self, jump: usize, landings: Landings) -> u64 {
        let landings = landings.within(self.stones);
        if landings.cells() == 0 {
            return 0;
        }
        match self.find(jump) {
            Ok(index) => {
                let known = &mut self.landings.as_mut_slice()[index].1;
                let new = landings.within(!known.cells());
                *known = known.with(new);
                new.cells()
            }
            Err(index) => {
                self.landings.insert(index, (jump, landings));
                landings.cells()
            }
        }
    }

    /// The jump before the one of `jump` that landed on `cell`.
    pub fn jump_before(&self, jump: usize, cell: usize) -> Option<usize> {
        let Landings { twos, ones } = self.landings[self.find(jump).ok()?].1;
        Some(jump + (2 * (twos >> cell & 1) + (ones >> cell & 1)) as usize - 2)
    }

    /// A binary search, unless the jumps from `jump` down are consecutive, as they mostly are.
    #[inline(always)]
    fn find(&self, jump: usize) -> Result<usize, usize> {
        let landings = self.landings.as_slice();
        let [.., (shortest, _)] = *landings else { return Err(0) };
        if jump < shortest {
            return Err(landings.len());
        }
        let guess = (landings.len() - 1).saturating_sub(jump - shortest);
        if landings[guess].0 == jump {
            return Ok(guess);
        }
        landings.binary_search_by(|(other, _)| jump.cmp(other))
    }
}

/// Which of 64 neighbouring blocks are kept, and where the first of them is.
#[derive(Clone, Copy, Default)]
struct Group {
    kept: u64,
    first_block: usize,
}

pub struct Blocks {
    blocks: Vec<Block>,
    groups: Vec<Group>,
}

impl Blocks {
    pub fn of(stones: &[usize]) -> Self {
        let mut blocks = Vec::new();
        let mut groups = vec![Group::default(); stones.last().map_or(0, |last| last / CELLS / CELLS + 1)];
        let mut index = 0;
        while index < stones.len() {
            let number = stones[index] / CELLS;
            let mut block = Block { stones: 0, reached: 0, first_stone: index, landings: Vec::new() };
            while index < stones.len() && stones[index] / CELLS == number {
                block.stones |= 1 << (stones[index] % CELLS);
                index += 1;
            }
            let group = &mut groups[number / CELLS];
            if group.kept == 0 {
                group.first_block = blocks.len();
            }
            group.kept |= 1 << (number % CELLS);
            blocks.push(block);
        }
        Self { blocks, groups }
    }

    /// The block that starts at `number` × 64, if it holds a stone.
    #[inline(always)]
    pub fn get(&mut self, number: usize) -> Option<&mut Block> {
        let groups = self.groups.as_slice();
        if number / CELLS >= groups.len() {
            return None;
        }
        let Group { kept, first_block } = groups[number / CELLS];
        if kept >> (number % CELLS) & 1 == 0 {
            return None;
        }
        Some(&mut self.blocks.as_mut_slice()[first_block + count_below(kept, number % CELLS)])
    }
}

#[inline(always)]
fn count_below(bits: u64, place: usize) -> usize {
    (bits & ((1 << place) - 1)).count_ones() as usize
}
