"""What covers the page."""
