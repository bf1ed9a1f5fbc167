"""Finished matches: lists, profiles, leaderboards, stories, replays and records."""
