"""Speed and memory, as ratios within one run. docs/performance.md has the commands and the figures."""

import ui  # noqa: F401  It holds NumPy to one thread, as in the app, and must come first.
