# Each client takes a number, and the lowest holds.
from contextlib import suppress
from queue import Queue

from kazoo.client import KazooClient
from kazoo.exceptions import NoNodeError
from kazoo.protocol.states import WatchedEvent


def acquire(zk: KazooClient, path: str) -> str:
    prefix = path + "/lock-"
    me: str = zk.create(prefix, ephemeral=True, sequence=True)
    while True:
        names = sorted(zk.get_children(path))
        place = names.index(me.removeprefix(path + "/"))
        if place == 0:
            return me
        events = Queue[WatchedEvent]()
        with suppress(NoNodeError):
            zk.get(path + "/" + names[place - 1], watch=events.put)
            events.get()


def release(zk: KazooClient, node: str) -> None:
    zk.delete(node)
