"""The Python target: spelling, emitters and layout."""
