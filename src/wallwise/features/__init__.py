"""One folder for each thing that people do. `app.py` has their order."""
