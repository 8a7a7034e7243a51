"""A fake of the service. An SDK gets this file from `init.py.jinja`."""
