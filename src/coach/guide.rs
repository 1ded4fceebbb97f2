//! What a learner is told about a technique. Each guide stands beside its technique's code.

pub(super) struct Guide {
    /// The rule and why it holds, in the words of this and earlier lessons only.
    pub rule: &'static str,
    pub how_to_spot: &'static str,
    /// A puzzle from our generator whose first step by the technique is especially clear.
    pub example: &'static str,
}
