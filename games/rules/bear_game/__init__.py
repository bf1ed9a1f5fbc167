"""The Bear Game. `game` lists the commands and events, and `view` what a viewer is shown."""
