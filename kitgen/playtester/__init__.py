"""The playtester: an engine that plays the tabletop game, and reports on many games.

It knows no scenario. Each scenario's `play` package subclasses `game.Game`.
"""
