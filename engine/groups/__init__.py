"""What a server shares: its settings, its leaderboard and its daily question."""
