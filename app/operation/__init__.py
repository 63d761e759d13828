"""Running the service: metrics, pruning, deletion and backup."""
