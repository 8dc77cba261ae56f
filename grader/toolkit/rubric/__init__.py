"""How an assignment states its criteria, and how findings become points."""
