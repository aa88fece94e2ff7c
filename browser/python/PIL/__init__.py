"""Stands in for Pillow, which has no wheel for Pyodide.

reportlab imports it as it starts, but uses it only for photographs. We print none.
"""

Image = None
