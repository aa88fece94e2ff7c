"""Vehicle designs, ours and users' own: reading, pricing and judging them."""
