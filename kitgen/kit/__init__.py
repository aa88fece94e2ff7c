"""What makes a kit itself: its seed, its code, its check words and its kit.json."""
