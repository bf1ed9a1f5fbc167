"""Rewrites each role's playthrough."""

from tests.playthroughs.scripts import SCRIPTS, path_of, played

for role in SCRIPTS:
    path_of(role).write_text(played(role))
