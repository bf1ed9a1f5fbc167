"""Odds that are simulated in the background, one short batch at a time for the whole site."""
