"""A table as plain data: read from the database, and kept current by the updates that writes send."""
