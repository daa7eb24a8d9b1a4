"""The commands that need the trainer: a file each, parsing and printing only."""
