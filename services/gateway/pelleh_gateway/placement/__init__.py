"""The placement test as pages, REST calls and actions."""
