"""Doorcard on Discord, through discord.py."""
