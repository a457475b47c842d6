"""What Discord and Slack share: commands, clicks, receiving and sending, in no platform's terms."""
