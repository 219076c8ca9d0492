"""Playing the seats that bots hold."""
