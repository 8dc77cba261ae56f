"""The `gamegrid` criteria, a file for each subject of the handout."""
