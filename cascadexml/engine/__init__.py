"""The compiled kernels behind the detector and the trainer."""
