"""Train cascades."""
