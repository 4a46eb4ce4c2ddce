"""Driving through a maze."""
