"""Guests, accounts and clubs."""
