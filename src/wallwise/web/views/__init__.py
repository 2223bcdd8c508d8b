"""What the API says about things. Fields may be added, but never removed or renamed."""
