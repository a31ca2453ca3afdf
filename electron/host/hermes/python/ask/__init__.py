"""Asks Hermes which tools it selects. Toolboard runs this with Hermes' Python in a scratch home."""
