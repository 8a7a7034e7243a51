"""Turns an analysis into C# declarations, one module for each layer of the SDK."""
