"""Runs the server until it is interrupted."""

import gc
import sys
from collections.abc import Callable
from contextlib import closing, suppress

from waitress.server import create_server

from grader.batch.desk import Desk
from grader.errors import UserError
from grader.review.access import LOOPBACK, Access
from grader.review.app import create_app
from grader.review.causes import CauseSearch
from grader.review.live import LiveClass
from grader.review.writer import Writer

_THREADS = 8
"""A browser asks for several parts at once, and a regrade holds one thread for seconds."""
_SWITCH_SECONDS = 0.0005
"""While feedback is being written, a request waits this long after each of its reads and writes."""


def serve(desk: Desk, port: int, by: str, explain: bool, announce: Callable[[str], object]) -> None:
    """`announce` is given the address, once the server answers there."""
    live, writer, causes, access = LiveClass(desk), Writer(desk), CauseSearch(desk), Access()
    app = create_app(live, writer, causes, access, by)
    try:
        server = create_server(app, host=LOOPBACK, port=port, threads=_THREADS)
    except OSError as problem:
        advice = "Leave out --port to take a free one."
        raise UserError(f"Cannot listen on port {port}: {problem.strerror}. {advice}") from None
    live.catch_up()
    gc.freeze()  # Or each full collection would walk the whole class, and stall a request.
    sys.setswitchinterval(_SWITCH_SECONDS)
    writer.start()
    with closing(writer), closing(causes), closing(server), suppress(KeyboardInterrupt):
        announce(access.address(server.effective_port))  # type: ignore[union-attr]
        if explain:
            causes.start()
        server.run()
