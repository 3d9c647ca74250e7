"""Finding sources on the web through a SearXNG instance."""
