"""Telegram, through python-telegram-bot."""

NAME = "telegram"
