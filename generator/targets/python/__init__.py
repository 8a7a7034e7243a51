"""The Python target: spelling, types, layout and editor."""
