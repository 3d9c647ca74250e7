"""Cards: five minutes, owner only, once, the stored input only."""
