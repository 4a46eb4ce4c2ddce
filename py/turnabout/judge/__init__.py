"""Judge text of any kind, for the shell and the page alike: reading, checking and testing."""
