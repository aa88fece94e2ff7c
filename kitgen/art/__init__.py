"""Pictures of things, seen from above: a description in, shapes out."""
