"""Confrontation: Age of Rag'narok, with the house rules."""
