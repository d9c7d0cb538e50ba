"""Configuration for a real host, and a local cluster that runs on it."""
