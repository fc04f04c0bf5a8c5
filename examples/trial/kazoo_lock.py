"""One of kazoo's locks, for `lockctl trial`. The argument is lock (the default), semaphore or read-write."""

import os
import sys

from kazoo.client import KazooClient, KazooState
from kazoo.recipe.lock import Lock


def say(word: str) -> None:
    # One write for each line, because the listener speaks from another thread.
    print(word + "\n", end="", flush=True)


def main(kind: str = "lock") -> None:
    path = os.environ["LOCKSCOPE_PATH"]
    client = KazooClient(os.environ["LOCKSCOPE_SERVER"])
    client.start()
    write_lock = {"lock": client.Lock, "semaphore": client.Semaphore, "read-write": client.WriteLock}[kind](path)
    read_lock = client.ReadLock(path)
    held: list[Lock] = []

    def on_state(state: str) -> None:
        if state != KazooState.CONNECTED and held:
            say("lost")

    client.add_listener(on_state)
    say("ready")
    for line in sys.stdin:
        if line.strip() == "release":
            held.pop().release()
            say("released")
        else:
            lock = read_lock if line.strip() == "acquire read" else write_lock
            lock.acquire()
            held.append(lock)
            say("acquired")
    client.stop()


if __name__ == "__main__":
    main(*sys.argv[1:])
