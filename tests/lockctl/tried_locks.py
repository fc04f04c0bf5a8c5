"""Small locks on kazoo for the trial to judge. The argument names the lock, or the way in which it misbehaves."""

import contextlib
import os
import subprocess
import sys
import threading
import time
import uuid

from kazoo.client import KazooClient
from kazoo.exceptions import ConnectionLoss, NodeExistsError, NoNodeError
from kazoo.retry import KazooRetry

KIND = sys.argv[1]
PATH = os.environ["LOCKSCOPE_PATH"]
NODE = PATH + "/lock"


def say(word):
    # The protocol must forgive what Windows and people add to a line.
    print(f" {word.upper()}\r" if KIND == "herd" else word, flush=True)


class SingleNode:
    def is_mine(self):
        stat = client.exists(NODE)
        return stat is not None and stat.ephemeralOwner == client.client_id[0]

    def try_once(self):
        try:
            client.create(NODE, ephemeral=KIND != "persistent")
        except NodeExistsError:
            return KIND == "check-then-act" or self.is_mine()
        return True

    def attempt(self):
        while (KIND == "check-then-act" and client.exists(NODE)) or not self.try_once():
            changed = threading.Event()
            if KIND == "polling":
                time.sleep(0.05)
            elif client.exists(NODE, lambda _, changed=changed: changed.set()):
                changed.wait()

    def acquire(self, mode):
        retry(self.attempt)

    def remove(self):
        with contextlib.suppress(NoNodeError):
            if KIND in ("blind-delete", "persistent") or self.is_mine():
                client.delete(NODE)

    def release(self):
        retry(self.remove)


class Queue:
    def number(self, name):
        return str(int(name[-10:])) if KIND == "unpadded" else name[-10:]

    def create(self):
        mine = [name for name in client.get_children(PATH) if name.startswith(self.prefix)]
        if mine and KIND != "blind-create":
            return mine[0]
        return client.create(f"{PATH}/{self.prefix}", ephemeral=True, sequence=True).rpartition("/")[2]

    def wait(self, mode):
        while True:
            names = sorted(client.get_children(PATH), key=self.number)
            ahead = [name for name in names[: names.index(self.name)] if mode == "write" or "write" in name]
            if KIND == "writer-ignores-readers":
                ahead = [name for name in ahead if "write" in name]
            if not ahead:
                return
            changed = threading.Event()
            if client.exists(f"{PATH}/{ahead[-1]}", lambda _, changed=changed: changed.set()):
                if not changed.wait(3 if KIND == "ignores-timeout" else None):
                    return
            elif KIND == "enters-if-gone":
                return

    def acquire(self, mode):
        self.prefix = f"{uuid.uuid4().hex}-{mode}-"
        self.name = self.create() if KIND == "leaves-node" else retry(self.create)
        retry(self.wait, mode)

    def release(self):
        with contextlib.suppress(NoNodeError):
            retry(client.delete, f"{PATH}/{self.name}")


def misbehave():
    if KIND == "forks":
        # The daemon has another session and no parent, and keeps our pipes open.
        subprocess.run(["setsid", "--fork", "sh", "-c", 'echo $$ >>"$0"; exec sleep 600', sys.argv[2]], check=True)
        time.sleep(0.2)
        sys.exit("=boom \x1b[31m")
    while KIND == "floods":
        print("noise " * 100)
    while KIND == "hangs":
        time.sleep(1)


retry = KazooRetry(max_tries=-1, delay=0.05)
client = KazooClient(os.environ["LOCKSCOPE_SERVER"])
client.start()
lock = SingleNode() if KIND in ("herd", "polling", "persistent", "check-then-act", "blind-delete") else Queue()
say("ready")
for line in sys.stdin:
    misbehave()
    if line == "release\n":
        lock.release()
        say("released")
        continue
    try:
        lock.acquire(line.split()[1])
        say("acquired")
    except ConnectionLoss:
        say("failed")
