from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from django.db import connections


def at_once(action, items):
    """Runs the action on each item, each in a thread of its own, and returns the results."""
    items = list(items)
    barrier = Barrier(len(items))

    def run(item):
        barrier.wait()
        try:
            return action(item)
        finally:
            connections.close_all()

    with ThreadPoolExecutor(len(items)) as pool:
        return list(pool.map(run, items))
