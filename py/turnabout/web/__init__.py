"""The page: the only code that imports pyscript, pyodide or js."""
