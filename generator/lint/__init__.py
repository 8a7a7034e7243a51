"""`fluentgen lint`: all of a spec's problems in one run."""
