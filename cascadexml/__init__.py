"""Train and run Viola–Jones cascades, with exactly OpenCV's results."""
