"""Small changes to a room's light, sound and temperature, for those who have asked for them."""
