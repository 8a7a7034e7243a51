"""How much input a run accepts. docs/specs.md states the same figures."""

MAX_BYTES = 100 * 2**20
"""Of all files together. Microsoft Graph's beta spec has 47 MB."""

MAX_VALUES = 3_000_000
"""Objects, arrays and scalars, in all files together. Graph has 1.5 million."""

MAX_COPIED_VALUES = 1_000_000
"""Values that a file's YAML aliases, or an overlay's actions, may add."""

MAX_DEPTH = 256
"""Low enough that a recursive walk, at a few frames a level, is safe."""

MAX_FILES = 20_000

DOWNLOAD_SECONDS = 120
SILENCE_SECONDS = 20
