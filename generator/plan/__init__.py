"""Resource tree -> builders, with their setters and stages, in no language."""
