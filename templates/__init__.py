"""Printed prose and the web page."""
