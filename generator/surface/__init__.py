"""The SDK's classes and members, decided once and in no language.

Targets spell the surface, `diff` compares it, and the docs walk it. Start at `build.py`.
"""
