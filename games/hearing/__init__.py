"""Typed lines in, statements out. Plain Python, with no state and no model."""
