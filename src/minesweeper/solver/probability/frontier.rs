//! Orders the *frontier*, the unknown cells beside numbers, so that its layouts are cheap to count.
//!
//! Cells that touch the same numbers are interchangeable, and form a *group*. Groups that share no
//! number, even through others, are independent, and fall into separate *components*.
//!
//! A count gives mines to one group after another. A number is *pending* from its first group to
//! its last, and all that the count has to remember is what each pending number still needs.
//! Here the letters are unknown cells, and `.` is known to be safe:
//!
//! ```text
//! a b c c     group   touches         pending after it   which may need
//! 1 . 2 c     a       the 1           the 1              0 or 1
//! a b c c     b       the 1, the 2    the 2              1 or 2
//!             c       the 2           nothing
//! ```
//!
//! Any order gives the same count, but its cost is exponential in how many numbers are pending at
//! once. So the next group always comes from the pending number that has the fewest cells left.

use alloc::{vec, vec::Vec};

use crate::minesweeper::deduce::{CellId, CellSet, Knowledge, Mask};

/// One small count for each pending number, in the four bits of the *slot* that it holds.
///
/// Counts are at most seven: deduction settles a number that needs eight, and a number has at most
/// seven cells after its first group. That leaves the top bit of each slot to catch a borrow, so
/// one subtraction works on all slots at once (SWAR).
pub(super) type Needs = u128;

const SLOT_BITS: usize = 4;
/// The most that fits in a slot.
pub(super) const MAX_NEED: u8 = 7;
/// The most numbers that can be pending at once.
pub(crate) const MAX_PENDING: usize = Needs::BITS as usize / SLOT_BITS;
/// `0x8888…`: the top bit of every slot.
const TOP_BITS: Needs = Needs::MAX / 0xf * 8;

/// More than [`MAX_PENDING`] numbers would be pending at once.
#[derive(Debug)]
pub(super) struct TooManyPending;

/// Groups that are linked by numbers, in the order to count them.
#[derive(Debug, Default)]
pub(super) struct Component {
    /// The first is pending from the start, in the lowest slot. Its need is in no group's
    /// `joining`: the count supplies it, and so can try several.
    pub numbers: Vec<CellId>,
    pub groups: Vec<CellGroup>,
}

/// Interchangeable cells, and what mines among them do to the pending numbers.
#[derive(Clone, Copy, Debug)]
pub(super) struct CellGroup {
    /// Centred on a number that they touch.
    pub cells: CellSet,
    /// The needs of the numbers for which this is the first group.
    joining: Needs,
    /// A one in the slot of each number that it touches.
    touched: Needs,
    /// For each pending number, its cells in later groups.
    room: Needs,
}

impl CellGroup {
    /// The needs after `mines` go in this group, unless a number then has too many or too few.
    pub fn place(&self, needs: Needs, mines: u8) -> Option<Needs> {
        let supplied = self.touched * Needs::from(mines);
        let left = subtract_slots(needs + self.joining, supplied)?;
        let has_room = subtract_slots(self.room, left).is_some();
        has_room.then_some(left)
    }
}

/// The difference in every slot, unless one would be negative.
fn subtract_slots(from: Needs, taken: Needs) -> Option<Needs> {
    let difference = (from | TOP_BITS) - taken;
    let none_borrowed = difference & TOP_BITS == TOP_BITS;
    none_borrowed.then_some(difference ^ TOP_BITS)
}

/// Splits frontiers on one board. It is kept from one to the next so that each costs time in
/// proportion to its numbers, not to the board.
#[derive(Debug)]
pub(super) struct Grouper {
    /// For each number that is being split, its cells that are in no group yet. Empty for every
    /// other cell.
    ungrouped: Vec<Mask>,
    /// The pending number, if any, that holds each slot.
    slots: Vec<Option<CellId>>,
    /// The one that was taken last.
    component: Component,
}

impl Grouper {
    pub fn new(knowledge: &Knowledge) -> Self {
        let ungrouped = vec![Mask::EMPTY; knowledge.len()];
        Self { ungrouped, slots: Vec::new(), component: Component::default() }
    }

    /// Starts on the cells beside `numbers`, none of which may need more than [`MAX_NEED`]. Every
    /// component of the frontier before must have been taken.
    pub fn start(&mut self, knowledge: &Knowledge, numbers: &[CellId]) {
        for &number in numbers {
            self.ungrouped[number] = knowledge.unknown_around(number).mask;
        }
    }

    /// The component of the number `first`, unless it has been taken already.
    pub fn take_component(
        &mut self,
        knowledge: &Knowledge,
        first: CellId,
    ) -> Result<Option<&Component>, TooManyPending> {
        if self.ungrouped[first].is_empty() {
            return Ok(None);
        }
        self.component.numbers.clear();
        self.component.groups.clear();
        self.take_slot(first)?;
        let mut room = Needs::from(self.ungrouped[first].len());
        while let Some(number) = self.nearest_to_done() {
            let group = self.take_group(knowledge, number, room)?;
            room = group.room;
            self.component.groups.push(group);
        }
        Ok(Some(&self.component))
    }

    /// Takes the first ungrouped cell of `centre`, with all that touch the same numbers. `room` is
    /// that of the group before.
    fn take_group(
        &mut self,
        knowledge: &Knowledge,
        centre: CellId,
        room: Needs,
    ) -> Result<CellGroup, TooManyPending> {
        let stride = knowledge.stride();
        let mut sides = self.ungrouped[centre].sides();
        let first = sides.next().expect("the number has an ungrouped cell");
        let first_cell = first.of(centre, stride);
        let numbers = self.numbers_around(knowledge, first_cell);
        let mut mask = Mask::from(first);
        for side in sides {
            let theirs = self.numbers_around(knowledge, side.of(centre, stride));
            // The two masks have different centres, so both are shifted to that of `centre`.
            if theirs.seen_from(side) == numbers.seen_from(first) {
                mask = mask | side.into();
            }
        }

        let cells = CellSet { centre, mask, stride };
        let mut group = CellGroup { cells, joining: 0, touched: 0, room };
        for side in numbers.sides() {
            let number = side.of(first_cell, stride);
            let held = self.slots.iter().position(|&holder| holder == Some(number));
            let slot = held.map_or_else(|| self.take_slot(number), Ok)?;
            let one: Needs = 1 << (SLOT_BITS * slot);
            if held.is_none() {
                group.joining += one * Needs::from(knowledge.need(number));
                group.room += one * Needs::from(self.ungrouped[number].len());
            }
            group.touched += one;
            // The steps `first` and then `side` lead from the centre of `mask` to `number`.
            self.ungrouped[number] = self.ungrouped[number].without(mask, first, side);
        }
        group.room -= group.touched * Needs::from(mask.len());
        self.free_finished_slots();
        Ok(group)
    }

    /// The numbers being split that touch an ungrouped `cell`.
    fn numbers_around(&self, knowledge: &Knowledge, cell: CellId) -> Mask {
        knowledge.neighbours_where(cell, |other| !self.ungrouped[other].is_empty()).mask
    }

    /// Adds `number` to the component, and gives it the first free slot.
    fn take_slot(&mut self, number: CellId) -> Result<usize, TooManyPending> {
        let free = self.slots.iter().position(Option::is_none).unwrap_or(self.slots.len());
        if free == MAX_PENDING {
            return Err(TooManyPending);
        }
        if free == self.slots.len() {
            self.slots.push(None);
        }
        self.slots[free] = Some(number);
        self.component.numbers.push(number);
        Ok(free)
    }

    fn free_finished_slots(&mut self) {
        for holder in &mut self.slots {
            holder.take_if(|number| self.ungrouped[*number].is_empty());
        }
    }

    /// The pending number with the fewest ungrouped cells.
    fn nearest_to_done(&self) -> Option<CellId> {
        self.slots.iter().flatten().copied().min_by_key(|&number| self.ungrouped[number].len())
    }
}
