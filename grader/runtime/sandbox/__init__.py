"""Keeps student code away from the machine that grades it. See docs/sandbox.md."""

import os
import sys
from typing import Literal

from grader.errors import UserError
from grader.runtime.sandbox.base import Confined, Sandbox, Unconfined

__all__ = ["Confined", "Sandbox", "choose_sandbox"]

SandboxMode = Literal["default", "none", "user"]


def choose_sandbox(mode: SandboxMode = "default") -> Sandbox:
    """`user` has root switch to an unprivileged user, as `default` does without Landlock."""
    if mode == "none":
        return Unconfined()
    if sys.platform == "linux":
        return _linux(switch_user=mode == "user")
    if mode == "user":
        raise _refusal("Running as an unprivileged user is only supported on Linux.")
    if sys.platform == "darwin":
        from grader.runtime.sandbox.macos import SANDBOX_EXEC, MacSandbox

        if not SANDBOX_EXEC.exists():
            raise _refusal(f"{SANDBOX_EXEC} is missing.")
        return MacSandbox()
    raise _refusal("The sandbox needs Linux or macOS. On Windows, grade a class inside WSL 2.")


def _linux(switch_user: bool) -> Sandbox:
    from grader.runtime.sandbox import landlock, seccomp
    from grader.runtime.sandbox.linux import LinuxSandbox

    if not seccomp.available():
        raise _refusal("The sandbox needs a kernel with seccomp, on 64-bit x86 or Arm.")
    if switch_user and os.geteuid() != 0:
        raise _refusal("Only root can switch to an unprivileged user. Use the default sandbox.")
    abi = landlock.abi()
    if not abi and os.geteuid() != 0:
        raise _refusal(
            "This kernel has no Landlock, or a container hides it. "
            "Use Linux 5.13 or later with `landlock` in its `lsm=` boot option, "
            "or run as root in the container."
        )
    return LinuxSandbox(abi, switch_user or not abi)


def _refusal(cause: str) -> UserError:
    return UserError(
        f"Student code cannot be confined here. {cause}\n"
        "If you trust the code, for example because it is your own, add --no-sandbox."
    )
