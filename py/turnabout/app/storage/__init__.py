"""What is kept in the browser. docs/formats.md gives the formats."""
