"""What is kept in the browser, and in backups. docs/formats.md gives the formats."""
