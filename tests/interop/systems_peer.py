"""Patroni's ZooKeeper layer and tooz, driven through standard input. Each NAME has a session of its own.

NAME patroni SCOPE    joins the cluster and tries to lead; says "NAME leads" or "NAME follows"
NAME resign           Patroni gives up the leader key; says "NAME resigned"
NAME lock LOCK        takes a tooz lock; says "NAME holding"
NAME stand GROUP      joins a tooz group and stands for its election; says "NAME leads" or "NAME follows"
"""

import os
import sys
import threading
import traceback

from patroni.dcs.zookeeper import ZooKeeper
from tooz import coordination

clients = {}


def say(line):
    os.write(1, f"{line}\n".encode())


def join_patroni(name, scope):
    settings = {
        "hosts": sys.argv[1],
        "scope": scope,
        "name": name,
        "ttl": 30,
        "retry_timeout": 10,
        "loop_wait": 10,
    }
    store = clients[name] = ZooKeeper(settings)
    store.touch_member({"conn_url": f"postgres://{name}:5432/postgres", "state": "running"})
    store.initialize(sysid="7300000000000000001")
    return "leads" if store.attempt_to_acquire_leader() else "follows"


def start_tooz(name):
    coordinator = clients[name] = coordination.get_coordinator(f"zookeeper://{sys.argv[1]}", name.encode())
    coordinator.start()
    return coordinator


def stand_for_election(name, group):
    coordinator = start_tooz(name)
    coordinator.join_group_create(group)
    coordinator.watch_elected_as_leader(group, lambda _event: None)
    coordinator.run_watchers()
    return "leads" if coordinator.get_leader(group).get() == name.encode() else "follows"


def obey(name, command, argument=""):
    if command == "patroni":
        return join_patroni(name, argument)
    if command == "resign":
        clients[name]._client.delete(clients[name].leader_path)
        return "resigned"
    if command == "lock":
        start_tooz(name).get_lock(argument.encode()).acquire()
        return "holding"
    if command == "stand":
        return stand_for_election(name, argument.encode())
    raise ValueError(command)


def answer(words):
    try:
        say(f"{words[0]} {obey(*words)}")
    except Exception:  # noqa: BLE001 - any failure must end the peer, or the test would wait for it.
        traceback.print_exc()
        os._exit(1)


if __name__ == "__main__":
    say("ready")
    for line in sys.stdin:
        threading.Thread(target=answer, args=(line.split(),)).start()
    # Threads that still wait for a lock would block an orderly exit.
    os._exit(0)
