"""A regular package, because persian-tools installs a top-level `tests` that would win over a namespace."""
