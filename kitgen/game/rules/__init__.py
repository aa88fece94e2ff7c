"""The rules of play: the figures in `data/rules/`, and the arithmetic done with them.

Pages print these figures and the playtester plays them. Nothing here rolls a die.
"""
