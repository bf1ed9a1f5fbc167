"""What each release promised, kept as data in v1/, v2/ and so on, and the tests that hold today's code to it.

A release's folder is written once, by capture/, and never edited: when a test here fails, mend the code.
"""
