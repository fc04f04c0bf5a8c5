# A holder may acquire again, and then only counts.
from queue import Queue

from kazoo.client import KazooClient
from kazoo.exceptions import NodeExistsError
from kazoo.protocol.states import WatchedEvent


# Each thread needs an object of its own.
class ReentrantMutex:
    def __init__(self, zk: KazooClient, path: str) -> None:
        self.zk = zk
        self.lock = path + "/lock"
        self.depth = 0

    def acquire(self) -> None:
        while self.depth == 0:
            try:
                self.zk.create(self.lock, ephemeral=True)
                break
            except NodeExistsError:
                events = Queue[WatchedEvent]()
                if self.zk.exists(self.lock, watch=events.put):
                    events.get()
        self.depth += 1

    def release(self) -> None:
        self.depth -= 1
        if self.depth > 0:
            return
        # After an expiry kazoo opens a new session by itself.
        # The node is then gone, or is another client's.
        stat = self.zk.exists(self.lock)
        if stat and stat.ephemeralOwner == self.zk.client_id[0]:
            self.zk.delete(self.lock)
