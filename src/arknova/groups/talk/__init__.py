"""What players write at a table: messages to each other, and private notes."""
