"""The two places where code can run: a Docker container and a WebAssembly instance."""
