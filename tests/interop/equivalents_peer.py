"""Runs the Python recipes of resources/equivalents. It speaks as EquivalentsPeer.java does."""

import runpy
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

from kazoo.client import KazooClient


class Run:
    def __init__(self, name, path):
        file = Path(__file__).parents[2] / "resources" / "equivalents" / f"{name}.py"
        self.recipe = SimpleNamespace(**runpy.run_path(str(file)))
        self.name, self.path = name, path
        self.inside, self.grants, self.breaches = [], [], []
        self.latest_token = 0
        self.while_inside = lambda: None

    def work(self, zk, reads=False):
        self.while_inside()
        self.inside.append(reads)
        # A round trip gives the others time to get in, if the lock lets them.
        zk.exists("/")
        inside = list(self.inside)
        if len(inside) > 1 and not all(inside):
            self.breaches.append(inside)
        self.grants.append(reads)
        self.inside.remove(reads)

    def take_turn(self, zk, is_odd):
        recipe, path = self.recipe, self.path
        if self.name == "shared-lock":
            node = recipe.acquire(zk, path, is_odd)
            self.work(zk, is_odd)
            recipe.release(zk, node)
        elif self.name == "reentrant-mutex":
            lock = recipe.ReentrantMutex(zk, path)
            lock.acquire()
            lock.acquire()
            lock.release()
            self.work(zk)
            lock.release()
        elif self.name == "fenced-node":
            node, token = recipe.acquire(zk, path)
            if token <= self.latest_token:
                self.breaches.append(token)
            self.latest_token = token
            self.work(zk)
            recipe.release(zk, node)
        elif self.name == "two-locks":
            needed = ["accounts", "orders"] if is_odd else ["orders", "accounts"]
            recipe.acquire(zk, path, needed)
            self.work(zk)
            recipe.release(zk, path, needed)
        else:
            node = recipe.acquire(zk, path)
            self.work(zk)
            recipe.release(zk, node)

    def release_late(self, zk, successor):
        """Another session has the nodes by the time of the release, as after an expiry. Returns those that are left."""

        def take_over():
            for name in successor.get_children(self.path):
                successor.delete(f"{self.path}/{name}")
                successor.create(f"{self.path}/{name}", ephemeral=True)

        self.while_inside = take_over
        self.take_turn(zk, False)
        return successor.get_children(self.path)

    def contend(self, zk, is_odd):
        for _ in range(10):
            self.take_turn(zk, is_odd)


def main():
    sessions = [KazooClient(sys.argv[1], timeout=30) for _ in range(4)]
    for zk in sessions:
        zk.start()
    print("ready", flush=True)
    for line in sys.stdin:
        name, path, *late = line.split()
        run = Run(name, path)
        if late:
            print("left", len(run.release_late(*sessions[:2])), flush=True)
            continue
        with ThreadPoolExecutor(len(sessions)) as threads:
            list(threads.map(run.contend, sessions, [False, True, False, True]))
        print("done", len(run.grants), len(run.breaches), flush=True)


if __name__ == "__main__":
    main()
