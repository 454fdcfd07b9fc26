/// Long work that is resumable, so that a caller can show progress, give up, or share a thread with a page.
pub trait Job {
    /// Does a slice of about a millisecond at most. Returns whether the work is complete.
    fn work(&mut self) -> bool;

    /// Works until complete.
    fn finish(&mut self) {
        while !self.work() {}
    }
}
