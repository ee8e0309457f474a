"""From a saved change to every phone at the table."""
