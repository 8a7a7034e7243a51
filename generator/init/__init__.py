"""`fluentgen init`: a first configuration, from a spec and another generator's settings."""
