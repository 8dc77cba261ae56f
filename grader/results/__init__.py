"""A results folder: the class, its hand-ins and automatic results, and the events on them.

`opening.open_results` gives the `Results` as they stand. `changes` makes new events for them.
"""
