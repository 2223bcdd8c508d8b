"""What keeps a node running: writer, slow lane, timers, heartbeat, searches and settings."""
