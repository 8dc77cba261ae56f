"""Runs the server until it is interrupted."""

import gc
import sys
import tempfile
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import click
from flask import Flask
from waitress.server import create_server

from grader.decisions.events import author
from grader.errors import UserError
from grader.results.standing import Results
from grader.web.access import LOOPBACK, Access, Preferences
from grader.web.app import Server, create_app
from grader.web.live import Live
from grader.web.posting import posting
from grader.web.views import views

_THREADS = 8
"""A regrade holds one for seconds."""
_SWITCH_SECONDS = 0.0005
"""While feedback is being written, a request waits this long after each of its reads and writes."""


@dataclass(frozen=True)
class ServerOptions:
    port: int
    by: str | None
    explain: bool
    opens_browser: bool
    no_sandbox: bool


def serve(results: Results, options: ServerOptions, announce: Callable[[str], object]) -> None:
    """`announce` is given the address, once the server answers there."""
    live, access = Live(results, options.no_sandbox, options.explain), Access()
    preferences = Preferences(results.folder.path)
    remembered = preferences.read()
    by = author(options.by or remembered.get("by"))
    app = create_app(Server(live, access, preferences, by), views, posting)
    server = _listening(app, options.port, remembered.get("port", 0))
    preferences.update(by=by, port=int(server.effective_port))
    gc.freeze()  # Or each full collection would walk the whole class, and stall a request.
    sys.setswitchinterval(_SWITCH_SECONDS)
    live.start()
    with closing(live), closing(server), ExitStack() as files, suppress(KeyboardInterrupt):
        announce(address := access.address(server.effective_port))
        if options.opens_browser:
            # Any account can read a command line, so the browser is given a private file instead.
            folder = files.enter_context(tempfile.TemporaryDirectory())
            (opener := Path(folder, "review.html")).write_text(
                f'<meta http-equiv="refresh" content="0; url={address}">', "utf-8"
            )
            click.launch(opener.as_uri())
        server.run()


def _listening(app: Flask, port: int, last_port: int) -> Any:
    """A browser keeps its drafts under the port, so the last one is tried first."""
    if last_port and not port:
        with suppress(OSError):
            return create_server(app, host=LOOPBACK, port=last_port, threads=_THREADS)
    try:
        return create_server(app, host=LOOPBACK, port=port, threads=_THREADS)
    except OSError as problem:
        advice = "Leave out --port to take a free one."
        raise UserError(f"Cannot listen on port {port}: {problem.strerror}. {advice}") from None
