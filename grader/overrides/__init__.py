"""What people decide about results.

`changes` makes a decision into rulings, and `files` keeps those as TOML. `adjustment` applies them
to one automatic report, and `ledger` does so for a class. `batch.desk` previews and saves them.
"""
