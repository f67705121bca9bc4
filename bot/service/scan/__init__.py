"""What the bot would say, without writing anything."""
