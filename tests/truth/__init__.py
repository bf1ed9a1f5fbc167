"""Whatever the site or a bot states as a fact, checked against the log of simulated games."""
