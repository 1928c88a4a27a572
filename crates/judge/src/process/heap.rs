//! The judge's own memory, between two jobs.

#![allow(unsafe_code, reason = "the allocator has no safe way to be trimmed")]

/// glibc keeps what was freed for later, so an idle server would stay as large as its largest job.
pub fn return_free_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it takes the allocator's own locks, and touches only memory that is free.
    unsafe {
        libc::malloc_trim(0);
    }
}
