"""Document -> frozen types and operations, identified by the wire."""
