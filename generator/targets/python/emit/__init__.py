"""The named model -> Python modules, as data."""
