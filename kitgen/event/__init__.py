"""Conventions and tournaments: a sign-up sheet in; a print order, seatings, standings and a proof out."""
