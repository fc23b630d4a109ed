"""What a press means to the game, whichever button or stick it came from."""

UP = "up"
DOWN = "down"
LEFT = "left"
RIGHT = "right"
A = "a"
B = "b"
START = "start"
SELECT = "select"
HOLD_A = "a:hold"
HOLD_B = "b:hold"
HOLD_SELECT = "select:hold"

# As steps: Up and Right count upwards.
VERTICAL = {UP: 1, DOWN: -1}
SIDEWAYS = {RIGHT: 1, LEFT: -1}
