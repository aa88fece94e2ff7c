"""A town file in, a checked and surveyed Town out. Lengths are inches east and south of the map's corner."""
