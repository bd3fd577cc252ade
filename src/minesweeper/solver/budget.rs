//! The work that one call may still do.

use super::SolveError;

/// A count of steps, each about one multiplication and addition.
#[derive(Debug)]
pub(super) struct Budget {
    limit: u64,
    left: u64,
}

impl Budget {
    pub fn new(limit: u64) -> Self {
        Self { limit, left: limit }
    }

    /// Pays for `steps` before they are taken. After one refusal, nothing is left.
    pub fn spend(&mut self, steps: usize) -> Result<(), SolveError> {
        let left = self.left.checked_sub(steps as u64);
        self.left = left.unwrap_or(0);
        left.map(drop).ok_or(self.exceeded())
    }

    /// Runs `task` on no more than `max_steps` steps and half of what is left.
    pub fn with_share<T>(&mut self, max_steps: u64, task: impl FnOnce(&mut Self) -> T) -> T {
        let kept = self.left - max_steps.min(self.left / 2);
        self.left -= kept;
        let result = task(self);
        self.left += kept;
        result
    }

    pub fn exceeded(&self) -> SolveError {
        SolveError::WorkLimit { limit: self.limit }
    }
}
