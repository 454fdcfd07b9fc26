use std::collections::VecDeque;

pub const MAX_QUEUE: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum QueueError {
    #[error("the queue is full at {MAX_QUEUE}; take one from the front first")]
    Full,
    #[error("the queue is empty; push something first")]
    Empty,
}

/// First in, first out, for at most [`MAX_QUEUE`] values.
#[derive(Clone, Debug)]
pub struct Queue<T>(VecDeque<T>);

impl<T> Queue<T> {
    pub fn new() -> Queue<T> {
        Queue(VecDeque::new())
    }

    pub fn push_back(&mut self, value: T) -> Result<(), QueueError> {
        if self.len() == MAX_QUEUE {
            return Err(QueueError::Full);
        }
        self.0.push_back(value);
        Ok(())
    }

    pub fn pop_front(&mut self) -> Result<T, QueueError> {
        self.0.pop_front().ok_or(QueueError::Empty)
    }

    pub fn peek(&self) -> Result<&T, QueueError> {
        self.0.front().ok_or(QueueError::Empty)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl<T> Default for Queue<T> {
    fn default() -> Queue<T> {
        Queue::new()
    }
}
