"""The `enigmi` command, which is also `python -m enigmi`."""

import signal
import sys

from enigmi import _native


def main() -> int:
    """Runs the command line, and gives its exit status."""
    # Python's own handler would never get its turn. A signal that was ignored on entry has none, and stays ignored.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    # Python ignores this one, and the programs that are judged would inherit that.
    if sys.platform != "win32":
        signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    return _native.main(["enigmi", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
