"""The web page: a thin front on the library, served to this machine alone."""
