"""A finished match as a file, and the check that it holds. docs/records.md describes both."""
