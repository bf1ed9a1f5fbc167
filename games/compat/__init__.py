"""Keeps programs working that were written against an earlier release. `table` lists what moved."""
