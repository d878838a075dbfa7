"""The walk through Wordroom that `screenshots.py` photographs."""
