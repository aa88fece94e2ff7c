"""Designs as players paste them: start at `reader`, or `writer` for the way back."""
