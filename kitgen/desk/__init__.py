"""The tournament desk: a whole event in the browser, on the commands' own code."""
