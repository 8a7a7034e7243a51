"""What every generated SDK needs at run time; copied in as `_runtime`."""
