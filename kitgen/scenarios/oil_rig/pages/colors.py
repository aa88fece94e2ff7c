"""The two sides' colors, one light and one dark, so that they differ in greyscale too."""

DEFENDER = "#f59a3c"
ATTACKER = "#34508f"
DEFENDER_GROUND = "#ffffff"
ATTACKER_GROUND = "#d5dcee"
