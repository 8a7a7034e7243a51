"""Model, configuration and lock -> a public name for everything, in one language."""
