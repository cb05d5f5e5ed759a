"""Where long work runs: on this machine's threads, or on a cluster."""

from __future__ import annotations

from contextlib import AbstractContextManager

import click

from whistsolver.analysis.jobs.workers import Workers, local_threads
from whistsolver.cli.terminal.screen import complain
from whistsolver.language import phrase
from whistsolver.search.deadline import Timeout

from .usage import usage_error

scheduler_option = click.option(
    "--scheduler", metavar="ADDRESS", help="Run on this Dask cluster, such as tcp://HOST:8786."
)


def check_place(scheduler: str | None, threads: int | None) -> None:
    if scheduler is not None and threads is not None:
        raise usage_error(
            phrase("A cluster's workers have their own threads. Leave out --threads.")
        )


def workers_for(
    scheduler: str | None, threads: int | None, timeout: Timeout = None
) -> AbstractContextManager[Workers]:
    if scheduler is None:
        return local_threads(threads, timeout)
    # Imported here since it brings in asyncio, which would slow every start.
    from whistsolver.analysis.jobs.cluster import cluster

    return cluster(
        scheduler, lambda: complain(phrase("Waiting for a worker to join the cluster.")), timeout
    )
