"""kazoo, driven through standard input with the commands of CuratorPeer.java, except revoke.

"forbid-creates PATH" takes the create permission away from a node.
"watch PATH" sets one data watch, and says "NAME watching" and later "NAME saw EVENT PATH".
"hold KIND PATH" takes a lock on a new thread, says "NAME has PATH", and keeps it.
"pester KIND PATH" tries a lock again and again on a new thread, for 0.2 s each time, until it gets it once.
"relay KIND PATH MS" takes a shared lock anew every MS, each time before it releases the last one, until "rest".
"register PATH" makes an ephemeral node, and "quit" closes the session.

KIND is mutex, read, write or semaphore (two leases).
"""

import os
import random
import sys
import threading
import time
import traceback
from concurrent.futures import ThreadPoolExecutor

from kazoo.client import KazooClient
from kazoo.exceptions import LockTimeout
from kazoo.retry import KazooRetry
from kazoo.security import make_acl


def say(line):
    os.write(1, f"{line}\n".encode())


def connect():
    client = KazooClient(sys.argv[1], timeout=30, command_retry=KazooRetry(max_tries=-1, max_delay=0.5))
    client.start()
    return client


def bench(path, count, seconds):
    clients = [connect() for _ in range(count)]
    # The first three seconds start the threads and fill the queue, and are not counted.
    start = time.monotonic() + 3
    end = start + seconds

    def loop(client):
        lock = client.Lock(path)
        grants = now = 0
        while now < end:
            with lock:
                now = time.monotonic()
            grants += start <= now < end
        client.stop()
        client.close()
        return grants

    with ThreadPoolExecutor(count) as threads:
        return sum(threads.map(loop, clients)) / seconds


class Peer:
    def __init__(self, name):
        self.name = name
        self.client = connect()
        self.thread = ThreadPoolExecutor(1)
        self.held = []
        self.turns = []
        self.workers = []
        self.resting = threading.Event()

    def start(self, target, *arguments):
        thread = threading.Thread(target=target, args=arguments, daemon=True)
        thread.start()
        return thread

    def work(self, kind, paths, hold_ms, think_ms):
        while not self.resting.is_set():
            key = str(random.randrange(200))
            locks = [self.lock(kind, path.replace("%", key)) for path in paths.split(",")]
            for lock in locks:
                lock.acquire()
            time.sleep(int(hold_ms) / 1000)
            for lock in reversed(locks):
                self.client.retry(lock.release)
            time.sleep(random.uniform(0, 2 * int(think_ms) / 1000))

    def hold(self, kind, path):
        self.lock(kind, path).acquire()
        say(f"{self.name} has {path}")

    def relay(self, held, kind, path, interval_ms):
        while not self.resting.wait(int(interval_ms) / 1000):
            following = self.lock(kind, path)
            following.acquire()
            self.client.retry(held.release)
            held = following
        self.client.retry(held.release)

    def pester(self, kind, path):
        while True:
            lock = self.lock(kind, path)
            try:
                lock.acquire(timeout=0.2)
            except LockTimeout:
                time.sleep(0.1)
            else:
                lock.release()
                say(f"{self.name} had {path}")
                return

    def lock(self, kind, path):
        owner = self.name.partition("#")[0]
        if kind == "semaphore":
            return self.client.Semaphore(path, owner, max_leases=2)
        kinds = {"mutex": self.client.Lock, "read": self.client.ReadLock, "write": self.client.WriteLock}
        return kinds[kind](path, owner)

    def time_turns(self, kind, path, seconds, hold_ms, think_ms):
        self.turns = []
        end = time.monotonic() + float(seconds)
        while time.monotonic() < end:
            asked = time.time()
            with self.lock(kind, path):
                granted = time.time()
                time.sleep(random.uniform(0.5, 1.5) * float(hold_ms) / 1000)
                self.turns.append(f"{asked:.6f},{granted:.6f},{time.time():.6f}")
            time.sleep(random.uniform(0.5, 1.5) * float(think_ms) / 1000)

    def obey(self, command, *arguments):
        if command == "session":
            return f"session {self.client.client_id[0]}"
        if command == "acquire":
            self.held.append(self.lock(*arguments))
            self.held[-1].acquire()
            return "holding"
        if command == "try":
            try:
                self.lock("mutex", arguments[0]).acquire(timeout=0.1)
            except LockTimeout:
                return "gave up"
            return "holding"
        if command == "watch":
            self.client.exists(arguments[0], lambda event: say(f"{self.name} saw {event.type} {event.path}"))
            return "watching"
        if command == "release":
            self.held.pop().release()
            return "released"
        if command == "count":
            kind, path, counter, rounds = arguments
            for _ in range(int(rounds)):
                with self.lock(kind, path):
                    self.client.set(counter, b"%d" % (int(self.client.get(counter)[0]) + 1))
            return "counted"
        if command == "work":
            self.workers += [self.start(self.work, *arguments[1:]) for _ in range(int(arguments[0]))]
            return "working"
        if command == "relay":
            first = self.lock(*arguments[:2])
            first.acquire()
            self.workers.append(self.start(self.relay, first, *arguments))
            return "holding"
        if command == "rest":
            self.resting.set()
            while self.workers:
                self.workers.pop().join()
            self.resting.clear()
            return "rested"
        if command in ("hold", "pester"):
            self.start(getattr(self, command), *arguments)
            return "started"
        if command == "register":
            self.client.create(arguments[0], self.name.encode(), ephemeral=True, sequence=True, makepath=True)
            return "registered"
        if command == "quit":
            self.client.stop()
            return "gone"
        if command == "time":
            self.time_turns(*arguments)
            return "timed"
        if command == "turns":
            return "turns " + " ".join(self.turns)
        if command == "forbid-creates":
            self.client.set_acls(arguments[0], [make_acl("world", "anyone", read=True, write=True, delete=True)])
            return "forbidden"
        if command == "bench":
            return f"rate {bench(arguments[0], int(arguments[1]), float(arguments[2]))}"
        raise ValueError(command)

    def answer(self, words):
        try:
            say(f"{self.name} {self.obey(*words)}")
        except Exception:  # noqa: BLE001 - any failure must end the peer, or the test would wait for it.
            traceback.print_exc()
            os._exit(1)


def main():
    peers = {}
    say("ready")
    for line in sys.stdin:
        name, *words = line.split()
        if name not in peers:
            peers[name] = Peer(name)
        peers[name].thread.submit(peers[name].answer, words)
    # Threads that still wait for a lock would block an orderly exit.
    os._exit(0)


if __name__ == "__main__":
    main()
