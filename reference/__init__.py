"""The two games, as an instructor could hand them out. They are the grader's oracle."""
