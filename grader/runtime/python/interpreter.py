"""Starts the host on the Python that runs the grader, without its installed packages."""

import os
import sys
import sysconfig
from functools import cache
from pathlib import Path

from grader.runtime.language import HostCommand

_HOST = Path(__file__).resolve().parent / "host"

# Loads the host as a package of its own, so that the rest of the grader can stay unreadable.
_BOOTSTRAP = (
    "import sys; del sys.path[0]; "
    "host = sys.modules['graderhost'] = type(sys)('graderhost'); "
    "host.__path__ = [sys.argv.pop(1)]; "
    "from graderhost.server import main; main()"
)


@cache
def host_command() -> HostCommand:
    # On Windows a virtual environment's python.exe is a launcher, and killing it is not enough.
    executable = Path(getattr(sys, "_base_executable", sys.executable)).resolve()
    base = Path(sys.base_prefix)
    readable = [
        executable,
        _HOST,
        Path(os.__file__).parent,
        Path(sys.prefix) / "pyvenv.cfg" if Path(sys.prefix) in executable.parents else executable,
        *(Path(entry) for entry in sys.path if Path(entry).name == "lib-dynload"),
        # A Python outside the system brings its own shared libraries.
        *(base.glob("lib/lib*.so*") if base != Path("/usr") else ()),
        *([base] if sysconfig.get_config_var("PYTHONFRAMEWORK") else ()),
    ]
    argv = (str(executable), "-S", "-B", "-X", "utf8", "-W", "ignore", "-c", _BOOTSTRAP, str(_HOST))
    return HostCommand(argv, tuple(dict.fromkeys(path.resolve() for path in readable)))
