//! A Job Object: a program and all that it starts, measured together and ended together.

#![allow(unsafe_code, reason = "the standard library has no Job Objects")]

use std::os::windows::io::{AsRawHandle, OwnedHandle};
use std::time::Duration;
use std::{io, mem, ptr, thread};

use windows_sys::Win32::Foundation::{FILETIME, HANDLE, WAIT_OBJECT_0};
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::ProcessStatus::{GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::{JobObjects as jobs, Threading as threads};

use super::handles::{owned, succeeded};
use super::spawn::Suspended;
use crate::process::limits::Usage;
use crate::process::watch::State;

/// More processes than this are ended with the rest, but their memory is not counted.
const MEASURED: usize = 64;

pub struct Job {
    handle: OwnedHandle,
    child: OwnedHandle,
    main_thread: OwnedHandle,
    /// At the last look: the job's CPU time, and the time that the machine's cores had idled.
    last: (Duration, Duration),
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room in its list.
#[repr(C)]
struct ProcessList {
    assigned: u32,
    listed: u32,
    ids: [usize; MEASURED],
}

impl Job {
    /// The program starts suspended, so that it is in the job before it can start another.
    pub fn start(spawn: impl FnOnce() -> io::Result<Suspended>) -> io::Result<Self> {
        let mut limits = jobs::JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags = jobs::JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
            | jobs::JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        // SAFETY: both arguments may be null, and the structure is of the class and size given.
        let handle = unsafe {
            // Children inherit this, and then crash without a dialog that waits for a click.
            SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
            let handle = owned(jobs::CreateJobObjectW(ptr::null(), ptr::null()))?;
            let (class, size) =
                (jobs::JobObjectExtendedLimitInformation, mem::size_of_val(&limits) as u32);
            succeeded(jobs::SetInformationJobObject(
                handle.as_raw_handle(),
                class,
                (&raw const limits).cast(),
                size,
            ))?;
            handle
        };
        let Suspended { process: child, main_thread } = spawn()?;
        let job = Self { handle, child, main_thread, last: Default::default() };
        // SAFETY: all three handles are open.
        unsafe {
            succeeded(jobs::AssignProcessToJobObject(
                job.handle.as_raw_handle(),
                job.child.as_raw_handle(),
            ))?;
            succeeded((threads::ResumeThread(job.main_thread.as_raw_handle()) != u32::MAX).into())?;
        }
        Ok(job)
    }

    /// The program's exit code, if it ends within `time`.
    pub fn wait(&mut self, time: Duration) -> io::Result<Option<i32>> {
        let (child, mut code) = (self.child.as_raw_handle(), 0);
        // SAFETY: the handle is open, and the pointer is to a live value.
        unsafe {
            if threads::WaitForSingleObject(child, time.as_millis() as u32) != WAIT_OBJECT_0 {
                return Ok(None);
            }
            succeeded(threads::GetExitCodeProcess(child, &mut code))?;
        }
        Ok(Some(code.cast_signed()))
    }

    /// Windows does not say whether a thread wants a core. But it did not, if a core was free.
    pub fn look(&mut self) -> (Usage, State) {
        let now = (self.cpu(), idle_time());
        let last = mem::replace(&mut self.last, now);
        let state = match (now.0 > last.0, now.1 > last.1) {
            (true, _) => State::Runnable,
            (false, true) => State::Asleep,
            (false, false) => State::Unknown,
        };
        (Usage { cpu: now.0, memory: self.memory() }, state)
    }

    /// The main thread's time is part of the job's. It stands in where that reads 0, as under Wine.
    fn cpu(&self) -> Duration {
        let totals: jobs::JOBOBJECT_BASIC_ACCOUNTING_INFORMATION =
            self.query(jobs::JobObjectBasicAccountingInformation);
        let [mut made, mut ended, mut kernel, mut user] = [FILETIME::default(); 4];
        let thread = self.main_thread.as_raw_handle();
        // SAFETY: the handle is open, and the pointers are to live values.
        unsafe { threads::GetThreadTimes(thread, &mut made, &mut ended, &mut kernel, &mut user) };
        let of_job =
            Duration::from_nanos((totals.TotalUserTime + totals.TotalKernelTime) as u64 * 100);
        of_job.max(duration(kernel) + duration(user))
    }

    /// Working sets, as on Linux: the job's own figure would count an untouched array too.
    fn memory(&self) -> u64 {
        let open = |&id: &usize| {
            let rights = threads::PROCESS_QUERY_LIMITED_INFORMATION | threads::PROCESS_VM_READ;
            // SAFETY: it takes no pointer, and a failure is checked for.
            owned(unsafe { threads::OpenProcess(rights, 0, id as u32) })
        };
        let together = self
            .processes()
            .iter()
            .flat_map(open)
            .map(|it| counters(it.as_raw_handle()).WorkingSetSize)
            .sum();
        counters(self.child.as_raw_handle()).PeakWorkingSetSize.max(together) as u64
    }

    fn processes(&self) -> Vec<usize> {
        let list: ProcessList = self.query(jobs::JobObjectBasicProcessIdList);
        list.ids.into_iter().take(list.listed as usize).collect()
    }

    /// All zeros if the system refuses.
    fn query<T>(&self, class: jobs::JOBOBJECTINFOCLASS) -> T {
        // SAFETY: the two structures asked for hold only integers, and the size given is theirs.
        unsafe {
            let mut answer: T = mem::zeroed();
            let size = mem::size_of::<T>() as u32;
            jobs::QueryInformationJobObject(
                self.handle.as_raw_handle(),
                class,
                (&raw mut answer).cast(),
                size,
                ptr::null_mut(),
            );
            answer
        }
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        // SAFETY: both handles are open. The program is ended by itself too, in case it never joined.
        unsafe {
            jobs::TerminateJobObject(self.handle.as_raw_handle(), 1);
            threads::TerminateProcess(self.child.as_raw_handle(), 1);
        }
        let _ = self.wait(Duration::from_secs(10));
        // Ending takes a moment, and until then their files cannot be removed.
        for _ in (0..200).take_while(|_| !self.processes().is_empty()) {
            thread::sleep(Duration::from_millis(5));
        }
    }
}

fn counters(process: HANDLE) -> PROCESS_MEMORY_COUNTERS {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    // SAFETY: the caller's handle is open, and the size given is the structure's.
    unsafe { GetProcessMemoryInfo(process, &mut counters, mem::size_of_val(&counters) as u32) };
    counters
}

fn idle_time() -> Duration {
    let [mut idle, mut kernel, mut user] = [FILETIME::default(); 3];
    // SAFETY: the pointers are to live values.
    unsafe { threads::GetSystemTimes(&mut idle, &mut kernel, &mut user) };
    duration(idle)
}

fn duration(time: FILETIME) -> Duration {
    Duration::from_nanos(
        (u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime)) * 100,
    )
}
