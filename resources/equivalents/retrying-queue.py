# A queue that survives a broken connection.
from contextlib import suppress
from queue import Queue
from uuid import uuid4

from kazoo.client import KazooClient
from kazoo.exceptions import ConnectionLoss, NoNodeError
from kazoo.protocol.states import WatchedEvent


def acquire(zk: KazooClient, path: str) -> str:
    prefix = f"{path}/{uuid4()}-lock-"
    me: str | None = None
    while not me:
        try:
            me = zk.create(prefix, ephemeral=True, sequence=True)
        except ConnectionLoss:
            me = find_mine(zk, path, prefix)
    while True:
        nodes = sorted_nodes(zk, path)
        place = nodes.index(me)
        if place == 0:
            return me
        events = Queue[WatchedEvent]()
        with suppress(NoNodeError, ConnectionLoss):
            zk.get(nodes[place - 1], watch=events.put)
            events.get()


def release(zk: KazooClient, node: str) -> None:
    try:
        with suppress(NoNodeError):
            zk.delete(node)
    except ConnectionLoss:
        release(zk, node)


# The node that has our id in its name, if there is one.
def find_mine(zk: KazooClient, path: str, prefix: str) -> str | None:
    for node in sorted_nodes(zk, path):
        if node.startswith(prefix):
            return node
    return None


def sorted_nodes(zk: KazooClient, path: str) -> list[str]:
    try:
        nodes = [path + "/" + name for name in zk.get_children(path)]
        return sorted(nodes, key=lambda node: node[-10:])
    except ConnectionLoss:
        return sorted_nodes(zk, path)
