"""Jobs for worker processes, which import this module by its name."""

import os
import time


def square_slowly(number):
    time.sleep(0.02 * (number % 3 == 0))
    return number * number


def variable(name):
    return os.environ.get(name)


def own_id(_):
    return os.getpid()


def die_once(job):
    number, mark = job
    if number == 2 and not mark.exists():
        mark.touch()
        os._exit(9)
    return number


def die_at_two(number):
    return os._exit(9) if number == 2 else number
