//! A binary heap that keeps the greatest of its latest items to one side.
//!
//! Weighted A* mostly takes a node that it has only just queued. In a plain heap, that node would
//! be sifted all the way up, and its replacement all the way down.

use alloc::collections::BinaryHeap;
use core::mem;

#[derive(Clone)]
pub(super) struct BufferedHeap<T> {
    /// The greatest item that has been pushed since the last pop.
    buffer: Option<T>,
    heap: BinaryHeap<T>,
}

impl<T: Ord> BufferedHeap<T> {
    pub fn new() -> Self {
        Self { buffer: None, heap: BinaryHeap::new() }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.buffer.is_none() && self.heap.is_empty()
    }

    #[inline]
    pub fn push(&mut self, item: T) {
        match &mut self.buffer {
            None => self.buffer = Some(item),
            Some(buffered) if item > *buffered => self.heap.push(mem::replace(buffered, item)),
            Some(_) => self.heap.push(item),
        }
    }

    #[inline]
    pub fn peek(&self) -> Option<&T> {
        self.buffer.as_ref().max(self.heap.peek())
    }

    /// Takes the greatest item.
    #[inline]
    pub fn pop(&mut self) -> Option<T> {
        let Some(buffered) = self.buffer.take() else { return self.heap.pop() };
        match self.heap.peek_mut() {
            Some(mut top) if *top > buffered => Some(mem::replace(&mut top, buffered)),
            _ => Some(buffered),
        }
    }
}
