# The second result of acquire is the fencing token.
from queue import Queue

from kazoo.client import KazooClient
from kazoo.exceptions import NodeExistsError
from kazoo.protocol.states import WatchedEvent


def acquire(zk: KazooClient, path: str) -> tuple[str, int]:
    lock = path + "/lock"
    while True:
        try:
            _, stat = zk.create(lock, ephemeral=True, include_data=True)
            return lock, stat.czxid
        except NodeExistsError:
            events = Queue[WatchedEvent]()
            if zk.exists(lock, watch=events.put):
                events.get()


def release(zk: KazooClient, node: str) -> None:
    # After an expiry kazoo opens a new session by itself.
    # The node is then gone, or is another client's.
    stat = zk.exists(node)
    if stat and stat.ephemeralOwner == zk.client_id[0]:
        zk.delete(node)
