"""Share: links, images, QR codes, worksheets and the walk-through kit."""
