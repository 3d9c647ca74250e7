"""The stop switch, the supervisor and the installation's caps."""
