"""Templates and runtime of generated Python SDKs."""
