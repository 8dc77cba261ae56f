"""The class run, which grades what has changed in worker processes, and decisions that regrade."""
