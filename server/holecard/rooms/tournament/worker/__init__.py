"""The process that plays a tournament, so that the event loop does not."""
