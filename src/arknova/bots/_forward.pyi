import numpy as np
from numpy.typing import NDArray

def forward(
    packed: tuple[object, ...], rows: bytearray | NDArray[np.uint8], estimates: list[float], /
) -> list[tuple[float, float, float]]: ...
