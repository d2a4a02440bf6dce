//! Stands in for `sharing.rs` in a bundle that mentions neither a thread nor `reject`.

pub type Turn = ();

pub fn begin_read<R>(_: R) {}
/// Ends one use of [`stdin`](crate::stdin()).
pub fn release<R>(_: R) {}
pub fn end_thread<R>(reader: R, last_look: fn(R)) {
    last_look(reader)
}
pub fn share_mark<M>(_: M) {}
pub fn shared_mark() -> (usize, usize) {
    (0, 0)
}
pub fn text_waits<B>(_: B) {}
pub fn text_sent(_: usize) {}
pub fn report_lost_text() {}
