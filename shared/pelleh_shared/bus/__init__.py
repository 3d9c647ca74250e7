"""What travels over NATS: requests with their replies, and relayed commits."""
