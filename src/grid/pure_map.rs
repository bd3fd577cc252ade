//! `Iterator::map` for a function without side effects, which need not be called on skipped items.

#[derive(Clone)]
pub(super) struct PureMap<I, F> {
    items: I,
    convert: F,
}

impl<I: Iterator, B, F: Fn(I::Item) -> B> PureMap<I, F> {
    #[inline]
    pub fn new(items: I, convert: F) -> Self {
        Self { items, convert }
    }
}

impl<I: Iterator, B, F: Fn(I::Item) -> B> Iterator for PureMap<I, F> {
    type Item = B;

    #[inline]
    fn next(&mut self) -> Option<B> {
        self.items.next().map(&self.convert)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.items.size_hint()
    }

    #[inline]
    fn nth(&mut self, n: usize) -> Option<B> {
        self.items.nth(n).map(&self.convert)
    }

    #[inline]
    fn count(self) -> usize {
        self.items.count()
    }

    #[inline]
    fn last(self) -> Option<B> {
        self.items.last().map(self.convert)
    }

    #[inline]
    fn fold<A, G: FnMut(A, B) -> A>(self, init: A, mut f: G) -> A {
        self.items.fold(init, |folded, item| f(folded, (self.convert)(item)))
    }

    #[inline]
    fn all<G: FnMut(B) -> bool>(&mut self, mut f: G) -> bool {
        self.items.all(|item| f((self.convert)(item)))
    }

    #[inline]
    fn any<G: FnMut(B) -> bool>(&mut self, mut f: G) -> bool {
        self.items.any(|item| f((self.convert)(item)))
    }
}

impl<I: DoubleEndedIterator, B, F: Fn(I::Item) -> B> DoubleEndedIterator for PureMap<I, F> {
    #[inline]
    fn next_back(&mut self) -> Option<B> {
        self.items.next_back().map(&self.convert)
    }

    #[inline]
    fn nth_back(&mut self, n: usize) -> Option<B> {
        self.items.nth_back(n).map(&self.convert)
    }
}

impl<I: ExactSizeIterator, B, F: Fn(I::Item) -> B> ExactSizeIterator for PureMap<I, F> {}
