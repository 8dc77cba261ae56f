"""Runs the server until it is interrupted."""

import gc
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from waitress.server import create_server

from grader.batch.desk import Desk
from grader.errors import UserError
from grader.review.access import LOOPBACK, Access
from grader.review.app import create_app
from grader.review.chores import Chores
from grader.review.live import LiveClass

_THREADS = 8
"""A browser asks for several parts at once, and a regrade holds one thread for seconds."""
_SWITCH_SECONDS = 0.0005
"""While feedback is being written, a request waits this long after each of its reads and writes."""


def serve(
    folder: Path, port: int, by: str, no_sandbox: bool, announce: Callable[[str], object]
) -> None:
    """`announce` is given the address, once the server answers there."""
    live, access = LiveClass(Desk(folder, no_sandbox=no_sandbox), folder), Access()
    live.catch_up()
    gc.freeze()  # Or each full collection would walk the whole class, and stall a request.
    sys.setswitchinterval(_SWITCH_SECONDS)
    with Chores(live.desk) as chores:
        app = create_app(live, chores, access, by)
        try:
            server = create_server(app, host=LOOPBACK, port=port, threads=_THREADS)
        except OSError as problem:
            advice = "Leave out --port to take a free one."
            raise UserError(f"Cannot listen on port {port}: {problem.strerror}. {advice}") from None
        with closing(server), suppress(KeyboardInterrupt):
            announce(access.address(server.effective_port))  # type: ignore[union-attr]
            server.run()
