"""What an instructor does with an assignment from a solution: starts, verifies and hands it out."""
