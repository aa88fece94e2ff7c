"""What the rulebook defines: vehicles, people, gear and movement."""
