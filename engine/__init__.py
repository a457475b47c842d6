"""Everything that Hotseat decides, with no knowledge of any chat platform."""
