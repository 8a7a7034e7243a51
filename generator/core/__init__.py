"""What every step uses: diagnostics, settings, words and hashes."""
