"""What an assignment is built from. `grader.api` is its public face."""
