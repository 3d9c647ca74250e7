"""What all pages and API calls share: limits, errors and rendering."""
