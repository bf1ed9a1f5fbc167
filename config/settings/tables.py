"""The timing of tables."""
