"""The JSON report, and what is rendered from it and from nothing else."""
