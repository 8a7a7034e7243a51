"""The SDK as classes and members, in no language."""
