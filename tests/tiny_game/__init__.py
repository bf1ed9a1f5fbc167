"""Last Berry: a third game, which shows that one can be added with no shared file edited."""
