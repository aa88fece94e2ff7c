"""Shapes as plain values, with fonts and text fitting."""
