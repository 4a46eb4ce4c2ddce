"""Judge text and Run my program: checking an output, test packs, stress tests and likely causes."""
