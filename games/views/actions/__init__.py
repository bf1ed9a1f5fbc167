"""Everything that is posted at a table. The change comes back through the socket, so most answers have no body."""
