//! Reading a large file into huge pages, on Linux.
//!
//! The kernel hands out ordinary memory 4 KiB at a time, and for a large input those page faults
//! take longer than parsing it. Memory that asks for huge pages arrives 2 MiB at a time.

use std::fs::File;
use std::io::{self, Read};
use std::os::fd::AsFd;

use memmap2::{Advice, MmapMut};

/// The size of a huge page. A smaller file gains nothing.
pub(super) const PAGE: u64 = 2 << 20;

/// Standard input as a file, whose size can be asked for.
pub(super) fn stdin() -> io::Result<File> {
    io::stdin().as_fd().try_clone_to_owned().map(File::from)
}

/// The next `length` bytes of `file`.
pub(super) fn read(mut file: &File, length: u64) -> io::Result<impl AsRef<[u8]> + use<>> {
    let mut memory = MmapMut::map_anon(length as usize)?;
    // This is only advice: where the kernel declines it, the pages are ordinary ones.
    let _ = memory.advise(Advice::HugePage);
    file.read_exact(&mut memory)?;
    Ok(memory)
}
