from typing import Final

SQUARES: Final = 50
PER_ROW: Final = 10
