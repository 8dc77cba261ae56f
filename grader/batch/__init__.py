"""The class run: grades what changed in worker processes, then writes the results folder."""
