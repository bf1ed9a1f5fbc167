"""Our changes to libraries, one module each.

A module's docstring gives its reason after `Why:`, and tests/patches/test_MODULE.py fails if the library changes
what it leans on.
"""
