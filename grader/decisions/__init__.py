"""What people decide about results. Nothing here reads or writes a file.

`kinds` lists the kinds of decision, each declared once. `events` says which are in force, and
`final` applies those to an automatic report.
"""
