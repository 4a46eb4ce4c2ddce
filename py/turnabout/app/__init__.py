"""The frame that every feature works in: documents, the screen, storage and jobs.

Only `page/` touches the browser. `features.py` is where the features are loaded.
"""
