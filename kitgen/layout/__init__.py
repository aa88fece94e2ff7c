"""Sets text, tables and pictures in boxes. It knows neither the game nor the paper."""
