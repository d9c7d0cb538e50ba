"""Flask routes and Socket.IO handlers, on eventlet."""
