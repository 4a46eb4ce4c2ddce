"""The app that hosts every feature: documents, the screen, storage and jobs.

Only `page/` touches the browser. `features.py` is where the features are loaded.
"""
