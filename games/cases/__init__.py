"""The daily case: a stretch of The Bear Game in which logic alone finds every bear. Nothing here uses Django."""
