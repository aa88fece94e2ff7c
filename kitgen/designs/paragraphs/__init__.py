"""Designs as players exchange them: a paragraph of phrases, each of which names a part or a total."""
