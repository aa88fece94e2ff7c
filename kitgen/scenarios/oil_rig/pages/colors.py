"""The two sides' colors, one light and one dark, so that they differ in greyscale too."""

DEFENDER = "#f59a3c"
ATTACKER = "#4a6fb8"
ATTACKER_GROUND = "#d5dcee"
