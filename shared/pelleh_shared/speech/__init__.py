"""The `speech` extra: voices and recognition that run on this server, loaded on first use."""
