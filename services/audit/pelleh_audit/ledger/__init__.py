"""The ledger: every commit of every service, numbered as it arrives and chained by hash."""
