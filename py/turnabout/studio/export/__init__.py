"""A puzzle as something to take away: a link, an image, a print, a QR code."""
