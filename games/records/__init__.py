"""A finished match as a file, and the check that it holds. docs/reference.md describes both."""
