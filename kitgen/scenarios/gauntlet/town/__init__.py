"""Reads a town file into a checked and surveyed Town.

Lengths are inches east and south of the map's north-west corner.
"""
