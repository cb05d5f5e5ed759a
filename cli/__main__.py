"""Where the `whist` process starts. It imports nothing slow before it can answer Ctrl-C."""

import gc
import os
import sys

from .terminal import status


def run() -> None:
    # We share out the work ourselves. Numpy's threads, one to a core, would only take memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Loading makes no garbage, so a search for it would only take time. `main` starts it again.
    gc.disable()
    try:
        from whistsolver.analysis.jobs.ctrl_c import ctrl_c_held

        with ctrl_c_held():
            from .main import main
        main(prog_name="whist")
    except KeyboardInterrupt:
        sys.exit(status.INTERRUPTED)
    finally:
        gc.freeze()  # The system takes the memory back sooner than Python's last collection does.


if __name__ == "__main__":
    run()
