"""The app in the browser: the loop, the header, the board, input and widgets."""
