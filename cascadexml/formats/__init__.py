"""Readers and writers for cascades, samples and labels."""
