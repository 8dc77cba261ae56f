"""`grader review`: the review page, served to this machine, with every decision made in place."""
