"""A solo game, and the parts that every way of playing shares."""
