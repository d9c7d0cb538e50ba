"""The Python side of the workshop. It runs in the browser, on Pyodide, and in CPython for tests."""
