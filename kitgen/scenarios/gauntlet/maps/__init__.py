"""Draws a town: its map, its small plans and the pictures of its entries."""
