# Every client needs two locks at once.
from queue import Queue

from kazoo.client import KazooClient
from kazoo.exceptions import NodeExistsError
from kazoo.protocol.states import WatchedEvent


def acquire(zk: KazooClient, path: str, needed: list[str]) -> None:
    # Everyone takes them in the same order.
    for name in sorted(needed):
        take(zk, path + "/" + name)


def release(zk: KazooClient, path: str, needed: list[str]) -> None:
    for name in needed:
        node = path + "/" + name
        # After an expiry kazoo opens a new session by itself.
        # The node is then gone, or is another client's.
        stat = zk.exists(node)
        if stat and stat.ephemeralOwner == zk.client_id[0]:
            zk.delete(node)


def take(zk: KazooClient, lock: str) -> None:
    while True:
        try:
            zk.create(lock, ephemeral=True)
            return
        except NodeExistsError:
            events = Queue[WatchedEvent]()
            if zk.exists(lock, watch=events.put):
                events.get()
