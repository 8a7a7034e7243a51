"""One folder for each language: its spelling, types, layout and editor."""
