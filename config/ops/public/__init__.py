"""Giving `beargames serve` a public address: behind a proxy, with a certificate, or through a tunnel."""
