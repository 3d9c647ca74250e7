"""The requests and events that cross from one service to another, one module a feature."""
