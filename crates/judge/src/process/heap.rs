//! The judge's own memory, between two jobs. glibc keeps what was freed for later, so an idle
//! server would otherwise stay as large as its largest jobs together.

#![allow(unsafe_code, reason = "the allocator has no safe way to be tuned or trimmed")]

/// For a server to call before it starts a thread. Only the first heap can be trimmed in full.
pub fn use_one_heap() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it takes the allocator's own lock, and sets one of its parameters.
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, 1);
    }
}

pub fn return_free_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it takes the allocator's own locks, and touches only memory that is free.
    unsafe {
        libc::malloc_trim(0);
    }
}
