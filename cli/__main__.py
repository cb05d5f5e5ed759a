"""Where the `whist` process starts. It imports nothing slow before it can answer Ctrl-C."""

import os
import sys

from .terminal import status


def run() -> None:
    # We share out the work ourselves. Numpy's threads, one to a core, would only take memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        from whistsolver.analysis.jobs.ctrl_c import ctrl_c_held

        with ctrl_c_held():
            from .main import main
        main(prog_name="whist")
    except KeyboardInterrupt:
        sys.exit(status.INTERRUPTED)


if __name__ == "__main__":
    run()
