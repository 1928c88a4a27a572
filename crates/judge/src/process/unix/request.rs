//! What the judge asks of a supervisor: to run one command, on descriptors that it hands over.

use std::ffi::{OsStr, OsString};
use std::io::{self, IoSlice, IoSliceMut, Read, Write};
use std::mem::MaybeUninit;
use std::os::fd::{BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::process::Command;

use rustix::io::{FdFlags, fcntl_setfd};
use rustix::net::{
    self, RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, SendAncillaryBuffer,
    SendAncillaryMessage, SendFlags,
};
use serde::{Deserialize, Serialize};

use crate::process::limits::Limits;
use crate::process::sandbox::Policy;

/// Standard input, output and error, and the pipe for the supervisor's report.
const DESCRIPTORS: usize = 4;
const SPACE: usize = rustix::cmsg_space!(ScmRights(DESCRIPTORS));

#[derive(Serialize, Deserialize)]
pub struct Request {
    program: OsString,
    arguments: Vec<OsString>,
    variables: Vec<(OsString, OsString)>,
    folder: Option<OsString>,
    pub limits: Limits,
    pub policy: Option<Policy>,
}

impl Request {
    pub fn new(command: &Command, limits: Limits, policy: Option<&Policy>) -> Self {
        Self {
            program: command.get_program().into(),
            arguments: command.get_args().map(OsStr::to_owned).collect(),
            variables: command
                .get_envs()
                .flat_map(|(name, value)| Some((name.into(), value?.into())))
                .collect(),
            folder: command.get_current_dir().map(Into::into),
            limits,
            policy: policy.cloned(),
        }
    }

    pub fn command(&self) -> Command {
        let mut command = self
            .policy
            .as_ref()
            .map_or_else(|| Command::new(&self.program), |policy| policy.command(&self.program));
        command.args(&self.arguments).envs(self.variables.iter().cloned());
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }

    /// The descriptors go with the length, and the request follows as JSON.
    pub fn send(
        &self,
        mut line: &UnixStream,
        descriptors: [BorrowedFd<'_>; DESCRIPTORS],
    ) -> io::Result<()> {
        let (json, mut space) = (serde_json::to_vec(self)?, [MaybeUninit::uninit(); SPACE]);
        let mut attached = SendAncillaryBuffer::new(&mut space);
        attached.push(SendAncillaryMessage::ScmRights(&descriptors));
        net::sendmsg(
            line,
            &[IoSlice::new(&json.len().to_ne_bytes())],
            &mut attached,
            SendFlags::empty(),
        )?;
        line.write_all(&json)
    }

    pub fn receive(mut line: &UnixStream) -> io::Result<(Self, [OwnedFd; DESCRIPTORS])> {
        let (mut length, mut space) = (0_usize.to_ne_bytes(), [MaybeUninit::uninit(); SPACE]);
        let mut attached = RecvAncillaryBuffer::new(&mut space);
        net::recvmsg(line, &mut [IoSliceMut::new(&mut length)], &mut attached, RecvFlags::empty())?;
        let Some(RecvAncillaryMessage::ScmRights(descriptors)) = attached.drain().next() else {
            return Err(io::ErrorKind::UnexpectedEof.into());
        };
        let descriptors: Vec<_> = descriptors.collect();
        descriptors.iter().try_for_each(|descriptor| fcntl_setfd(descriptor, FdFlags::CLOEXEC))?;
        let mut json = vec![0; usize::from_ne_bytes(length)];
        line.read_exact(&mut json)?;
        Ok((
            serde_json::from_slice(&json)?,
            descriptors.try_into().map_err(|_| io::ErrorKind::InvalidData)?,
        ))
    }
}
