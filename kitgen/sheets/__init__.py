"""Puts things on paper: booklets, cut-outs and maps in, numbered pages out."""
