"""What every card is and does, declared once."""
