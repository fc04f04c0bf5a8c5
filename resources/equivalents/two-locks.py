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
        zk.delete(path + "/" + name)


def take(zk: KazooClient, lock: str) -> None:
    while True:
        try:
            zk.create(lock, ephemeral=True)
            return
        except NodeExistsError:
            events = Queue[WatchedEvent]()
            if zk.exists(lock, watch=events.put):
                events.get()
