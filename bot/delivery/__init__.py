"""Keeps each chat showing its newest screens, within the chat's budget."""
