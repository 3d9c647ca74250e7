"""The switches and hourly caps of the assistant's tools."""
