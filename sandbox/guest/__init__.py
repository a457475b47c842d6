"""What runs inside a sandbox. Nothing here imports the rest of Hotseat; docs/sandbox.md has the protocol."""
