"""A person's own data: seeing, exporting and erasing it."""
