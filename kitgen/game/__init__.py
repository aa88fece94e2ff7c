"""What the rulebook defines: vehicles, people, gear and the rules of play."""
