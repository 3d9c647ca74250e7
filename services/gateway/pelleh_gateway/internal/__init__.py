"""What an internal API gateway needs beyond the actions: a feed of events and `progress_store`."""
