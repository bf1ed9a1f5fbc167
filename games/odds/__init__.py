"""How matches are likely to go: quick estimates for hosts, and the simulator."""
