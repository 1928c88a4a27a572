//! A Job Object: a program and all that it starts, measured together and ended together.

#![allow(unsafe_code, reason = "the standard library has no Job Objects")]

use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, ChildStderr, ChildStdout, Command};
use std::time::Duration;
use std::{io, mem, ptr, thread};

use windows_sys::Win32::Foundation::{FILETIME, HANDLE, INVALID_HANDLE_VALUE};
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::Diagnostics::ToolHelp::{
    CreateToolhelp32Snapshot, TH32CS_SNAPTHREAD, THREADENTRY32, Thread32First, Thread32Next,
};
use windows_sys::Win32::System::ProcessStatus::{GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::{JobObjects as jobs, Threading as threads};

use crate::process::limits::Usage;
use crate::process::watch::State;

/// More processes than this are ended with the rest, but their memory is not counted.
const MEASURED: usize = 64;

pub struct Job {
    handle: OwnedHandle,
    child: Child,
    main_thread: Option<OwnedHandle>,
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
    pub fn start(mut command: Command) -> io::Result<Self> {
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
        // In a group of its own, it does not get the Ctrl-C that is meant for the judge.
        let child = command
            .creation_flags(threads::CREATE_SUSPENDED | threads::CREATE_NEW_PROCESS_GROUP)
            .spawn()?;
        let mut job = Self { handle, child, main_thread: None, last: Default::default() };
        let main_thread = only_thread_of(job.child.id())?;
        // SAFETY: all three handles are open.
        unsafe {
            succeeded(jobs::AssignProcessToJobObject(
                job.handle.as_raw_handle(),
                job.child.as_raw_handle(),
            ))?;
            succeeded((threads::ResumeThread(main_thread.as_raw_handle()) != u32::MAX).into())?;
        }
        job.main_thread = Some(main_thread);
        Ok(job)
    }

    pub fn take_outputs(&mut self) -> (Option<ChildStdout>, Option<ChildStderr>) {
        (self.child.stdout.take(), self.child.stderr.take())
    }

    /// The program's exit code, if it ends within `time`.
    pub fn wait(&mut self, time: Duration) -> io::Result<Option<i32>> {
        // SAFETY: the handle is open.
        unsafe {
            threads::WaitForSingleObject(self.child.as_raw_handle(), time.as_millis() as u32)
        };
        Ok(self.child.try_wait()?.and_then(|status| status.code()))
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
        if let Some(thread) = &self.main_thread {
            // SAFETY: the handle is open, and the pointers are to live values.
            unsafe {
                threads::GetThreadTimes(
                    thread.as_raw_handle(),
                    &mut made,
                    &mut ended,
                    &mut kernel,
                    &mut user,
                )
            };
        }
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
        // SAFETY: the handle is open.
        unsafe { jobs::TerminateJobObject(self.handle.as_raw_handle(), 1) };
        let _ = self.child.kill().and_then(|()| self.child.wait());
        // Ending takes a moment, and until then their files cannot be removed.
        for _ in (0..200).take_while(|_| !self.processes().is_empty()) {
            thread::sleep(Duration::from_millis(5));
        }
    }
}

fn only_thread_of(process: u32) -> io::Result<OwnedHandle> {
    let mut entry =
        THREADENTRY32 { dwSize: mem::size_of::<THREADENTRY32>() as u32, ..Default::default() };
    // SAFETY: the snapshot is open, and the entry is a live value that states its size.
    unsafe {
        let snapshot = owned(CreateToolhelp32Snapshot(TH32CS_SNAPTHREAD, 0))?;
        succeeded(Thread32First(snapshot.as_raw_handle(), &mut entry))?;
        while entry.th32OwnerProcessID != process {
            succeeded(Thread32Next(snapshot.as_raw_handle(), &mut entry))?;
        }
        owned(threads::OpenThread(
            threads::THREAD_SUSPEND_RESUME | threads::THREAD_QUERY_INFORMATION,
            0,
            entry.th32ThreadID,
        ))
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

/// Takes charge of a handle that a call has just returned.
fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    succeeded((!handle.is_null() && handle != INVALID_HANDLE_VALUE).into())?;
    // SAFETY: it is valid, and nothing else owns it.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}

fn succeeded(result: i32) -> io::Result<()> {
    if result == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}
