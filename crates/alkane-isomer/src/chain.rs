//! A chain and its branches: the structure that a name spells out.

/// A numbered chain with what hangs from it.
pub(crate) struct Chain {
    /// The carbons from position 1 on.
    pub(crate) carbons: Vec<u8>,
    /// In the order in which the name cites them.
    pub(crate) branches: Vec<Branch>,
}

/// A substituent. Its own chain starts at the carbon that is bonded to its parent.
pub(crate) struct Branch {
    /// Its position on the parent chain.
    pub(crate) locant: usize,
    pub(crate) name: String,
    pub(crate) chain: Chain,
}
