"""A short run is the start of a long one, so neighbouring lengths share one cached run."""


def rounded_up(length: int, stride: int) -> int:
    return length + -length % stride
