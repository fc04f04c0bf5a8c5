# Readers share, and a writer holds alone.
from contextlib import suppress
from queue import Queue
from socket import gethostname

from kazoo.client import KazooClient
from kazoo.exceptions import NoNodeError
from kazoo.protocol.states import WatchedEvent


def acquire(zk: KazooClient, path: str, reads: bool) -> str:
    prefix = path + "/" + gethostname() + ("-R-" if reads else "-W-")
    me: str = zk.create(prefix, ephemeral=True, sequence=True)
    while True:
        names = sorted(zk.get_children(path), key=number)
        ahead = names[: names.index(me.removeprefix(path + "/"))]
        if reads:
            ahead = [name for name in ahead if "-W-" in name]
        if not ahead:
            return me
        events = Queue[WatchedEvent]()
        with suppress(NoNodeError):
            zk.get(path + "/" + ahead[-1], watch=events.put)
            events.get()


def release(zk: KazooClient, node: str) -> None:
    zk.delete(node)


# The number is the last ten characters of a name.
def number(name: str) -> str:
    return name[-10:]
