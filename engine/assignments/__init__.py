"""Questions that an organiser sets, for each member to take in private before a deadline."""
