"""The ledger for operators and auditors, and the record of refused requests."""
