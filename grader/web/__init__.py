"""What people read in a browser: the feedback files, the class's summary and `grader review`."""
