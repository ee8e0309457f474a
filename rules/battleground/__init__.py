"""Masters of the Universe: Battleground, with the Wave 6 supplement."""
